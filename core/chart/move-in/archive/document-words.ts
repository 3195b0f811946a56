/** Words that name a document and not a person. A word that is missing here only makes a file wait. */
const WORDS = new Set(
  `abdominal account agreement allergy annual appointment assessment authorization back bill billing blood bone breast
  card care ccd ccda chart chest client clinic clinical consent consult consultation continuity copy count density
  diary diet discharge doc doctor document dr driver drivers drug echo ecg ekg encounter evaluation exam export fax
  file final first follow followup food for form from front general health history hormone hospital image imaging
  immunization info information initial insurance intake invoice journal lab labcorp letter license list log
  mammogram meal med medical medication mri new note nutrition of office old operative order other outside page panel
  paperwork pathology patient photo physical picture plan policy practice prescription privacy procedure profile
  progress protocol quest questionnaire radiology ray receipt record referral release report request result review
  scan scanned screening session sheet signed sleep soap statement stool study summary superbill supplement surgery
  test the therapy thyroid to treatment ultrasound up upload urine vaccine visit vital vitamin work xray`.split(
    /\s+/,
  ),
);

export function isDocumentWord(word: string): boolean {
  const lower = word.toLowerCase();
  return [lower, lower.replace(/s$/, ''), lower.replace(/ies$/, 'y')].some((each) =>
    WORDS.has(each),
  );
}
