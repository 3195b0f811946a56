/** Readies a form for its next entry. After a slow save, the person may be typing elsewhere, and stays there. */
export async function thenFocus<Saved>(saving: Promise<Saved>, focus: () => void): Promise<Saved> {
  const before = document.activeElement;
  const saved = await saving;
  const after = document.activeElement;
  if (after === before || !after?.matches('input, select, textarea')) focus();
  return saved;
}
