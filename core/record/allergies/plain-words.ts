import { isPadding, spellingOf, vocabulary } from '@core/record/drugs/words';

const JOINING = vocabulary(`
  i im am is are was were be have has had get got give gave cause caused make made me my it them she he they
  pt patient to from after when on in the an or also all any some other both very really since ago but
  allergic allergy allergies reaction react sensitive sensitivity intolerant intolerance hypersensitivity
  drug medication medicine med class family type based containing product take taking took cant cannot
  not no avoid tolerate known possible possibly maybe probably suspected confirmed unconfirmed reported
`);

const REACTIONS = vocabulary(`
  rash rashes hives urticaria welts itch itchy itching itchiness pruritus redness flushing blister eczema dermatitis
  anaphylaxis anaphylactic shock angioedema swelling swollen swell swells closes closing tightness tight tingling
  face facial lip tongue throat mouth eyes skin hand body chest stomach belly abdominal gi muscle joint tendon nose
  wheeze wheezing cough asthma bronchospasm shortness breath breathing breathe trouble difficulty sneezing runny watery congestion
  nausea nauseous vomit vomiting diarrhea upset sick cramp cramping bloating pain ache bleeding ulcer constipation
  headache migraine dizzy dizziness faint fainting confusion drowsiness hallucination palpitation fever myalgia
  arm leg foot feet neck back torso head ear finger lung heart liver kidney airway over whole up out
  broke break turned passed threw throw throwing felt feel bump spot blotches blotchy peeling burning numbness
  anemia hepatitis jaundice pancreatitis tendonitis tendinitis seizure tremor agitation anxiety insomnia fatigue weakness
  heartburn gas indigestion racing tachycardia hypotension hospital hospitalized er teen teenager adult young little
  stevens johnson syndrome sjs mild moderate severe bad serious child childhood kid baby infant age year old contact
`);

/** It only holds a sentence about allergies together. */
export function isJoining(word: string): boolean {
  return isPadding(word) || JOINING.has(spellingOf(word));
}

/** It says what happened, or when. */
export function isReaction(word: string): boolean {
  return REACTIONS.has(spellingOf(word));
}
