// Node's resolve hook: "../ui/dom.js" is looked for in every folder that tsconfig.json names.
import { existsSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const { rootDirs } = JSON.parse(readFileSync("tsconfig.json", "utf8")).compilerOptions;

export function resolve(specifier, context, next) {
  const name = specifier.match(/^(?:\.\.|\/static)\/(\w+\/[\w-]+\.js)$/)?.[1];
  const path = name && rootDirs.map((folder) => `${folder}/${name}`).find(existsSync);
  return next(path ? pathToFileURL(path).href : specifier, context);
}
