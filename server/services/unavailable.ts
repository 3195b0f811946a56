/** An outside service is down, too slow, or refuses this server. The caller gets a 503 that names it. */
export class Unavailable extends Error {
  /** For the log and the command line: it must hold nobody's data. */
  readonly code: string;

  constructor(service: string, code: string) {
    super(`${service} is not available at the moment. Please try again in a few minutes.`);
    this.code = code;
  }
}

/** Waiting will not help, so the caller is told something else. */
export class DiskFull extends Unavailable {
  constructor(code: string) {
    super('The disk', code);
    this.message =
      "The server's disk is full, so this was not saved. Please tell whoever runs this server.";
  }
}
