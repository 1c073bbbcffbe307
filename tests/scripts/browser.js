// Lets Node import the scripts as a browser does, for which all static folders are one.
import { register } from "node:module";

register("./static.js", import.meta.url);
