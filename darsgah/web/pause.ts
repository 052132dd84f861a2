/** With no time given, this only lets other tasks run. */
export const pause = (ms = 0) => new Promise((resume) => setTimeout(resume, ms));
