import "./awake.js";
import "./live.js";
