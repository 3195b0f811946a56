export function hasText({ text }: { text: string }): boolean {
  return text.trim() !== '';
}
