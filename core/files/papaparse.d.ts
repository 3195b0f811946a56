// The published types bring Node's globals with them, which core must compile without.
declare module 'papaparse' {
  interface Papa {
    parse(
      text: string,
      options: { delimiter: string; newline: string; preview?: number },
    ): { data: string[][]; errors: { code: string; row?: number }[] };
    unparse(
      rows: string[][],
      options: { escapeFormulae: RegExp; quotes: (cell: string) => boolean },
    ): string;
  }
  const papa: Papa;
  export default papa;
}
