import {textOf} from "./dom.js";

/** @type {Settings} */
export const settings = JSON.parse(textOf("settings"));
