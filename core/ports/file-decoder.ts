/** Turns a file's bytes into what the readers in core work on. */
export interface FileDecoder {
  /** Whatever encoding the file was saved in, without its byte order mark. */
  decodeText(bytes: Uint8Array): string;
}
