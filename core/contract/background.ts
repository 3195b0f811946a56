/** A request with this header does not put off the idle sign-out. Its sender reports activity itself. */
export const BACKGROUND_HEADER = 'Throughline-Background';
