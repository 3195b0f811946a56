/** Groups a North American number. Any other is shown as it was entered. */
export function formatPhone(phone: string): string {
  return phone.replace(/^(?:\+?1)?([2-9]\d\d)(\d{3})(\d{4})$/, '($1) $2-$3');
}
