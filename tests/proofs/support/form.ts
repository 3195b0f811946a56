/** `--mode quick` is for CI: the same checks, with fewer rounds. */
export const isQuick = import.meta.env.MODE === 'quick';
