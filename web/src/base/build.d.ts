/** Set by build/engine.js. */
declare const __VERSION__: string;
declare const __RULES__: string;
declare const __DICTIONARY__: [path: string, file: string][];
declare const __PYODIDE__: string;
declare const __PICTURES__: string;
