/** An outside service is down, too slow, or refuses this server. The caller gets a 503 that names it. */
export class Unavailable extends Error {
  /** For the log and the command line: it must hold nobody's data. */
  readonly code: string;

  constructor(service: string, code: string) {
    super(`${service} is not available at the moment. Please try again in a few minutes.`);
    this.code = code;
  }
}
