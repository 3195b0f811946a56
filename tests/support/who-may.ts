import type { Endpoint } from '@core/contract/endpoint';

// Who may make each call, told by its method and path alone. It never reads an access rule, so a
// wrong rule shows. A new call under a known path joins by itself; any other fails until it is listed.

export type Kind =
  'patient' | 'guardian' | 'carer' | 'owner' | 'clinician' | 'front desk' | 'operator' | 'key';

const DESK: Kind[] = ['owner', 'clinician', 'front desk'];
const BILLING: Kind[] = ['owner', 'front desk'];
const CLINICAL: Kind[] = ['owner', 'clinician'];

/** `record` is aimed at one patient, `practice` at the caller's own practice, `self` at the caller. */
type Rule = [calls: RegExp, about: 'record' | 'practice' | 'self' | 'platform', may: Kind[]];

const PUBLIC =
  /^\w+ \/(health|installation|booking\/|identity\/|auth\/google-signin|invitations\/preview|form-links\/|(practice-payment|online-payments)\/webhook|practice\/export\/download|throughline\/metadata)/;

/** A guardian or carer may do all that the patient may, apart from these. */
const IN_PERSON =
  /^DELETE \/patients$| \/patients\/(restore|care-links)| \/patient\/(reminders|carers)/;

/** The first that fits holds. */
const RULES: Rule[] = [
  [/ \/(platform\/|dashboard\/platform)/, 'platform', ['operator']],
  [
    / \/(auth\/|account\/|notifications|support\/|pictures|providers\/profile|unread-threads|inbox-counts|invitations\/accept|practice-users\/invitations\/accept|practice-payment\/standing|activity\/catalogue|diagnosis-codes|dashboard\/disabled-practices)/,
    'self',
    ['patient', 'operator', ...DESK],
  ],

  [/ \/throughline\/(Patient|Appointment|Appointment\/.*)$/, 'self', ['patient', 'key', ...DESK]],
  [/ \/throughline\/Observation(\/.*)?$/, 'self', ['patient', 'key', ...CLINICAL]],
  [/ \/throughline\/Patient\/[^/]+$/, 'record', ['patient', 'key', ...DESK]],
  [/ \/throughline\//, 'record', ['patient', 'key', ...CLINICAL]],

  [/^GET \/patients\/appointments\/\{patientId\}/, 'record', DESK],
  [/^DELETE \/patients$/, 'self', ['patient']],
  [/ \/patients\/(restore|care-links|appointment)/, 'self', ['patient']],
  [
    / \/patient\/(check-ins|record-openings|dose-marks|planned-doses|reminders|carers|checkouts)/,
    'self',
    ['patient'],
  ],

  [/^GET \/(practice\/(profile|branches|patient-tags)|dashboard\/practice)/, 'practice', DESK],
  [/^PUT \/dashboard\/getting-started/, 'practice', DESK],
  [/ \/(providers\/|practice\/patient-requests)/, 'practice', DESK],
  [/^POST \/patients($|\/(import|export|query|duplicates|bulk-invitations))/, 'practice', DESK],
  [/^GET \/(forms|form-settings)$/, 'practice', DESK],
  [/^PUT \/form-settings/, 'practice', ['owner']],
  [/^\w+ \/(forms|form-alerts)/, 'practice', CLINICAL],
  [/^GET .*\/form-requests$/, 'record', ['patient', ...DESK]],
  [/\/form-(requests|links)/, 'record', DESK],
  [/^DELETE .*\/form-responses|\/alert-seen$/, 'record', CLINICAL],
  [/ \/move-ins\/.*\/(file|settlement)$/, 'practice', CLINICAL],
  [/ \/move-ins/, 'practice', DESK],
  [/\/imported-text$/, 'record', DESK],
  [/^\w+ \/billing\//, 'practice', BILLING],
  [
    /^GET \/charts\/[^/]+\/(billing|balance|invoices|receipts|statement)/,
    'record',
    ['patient', ...BILLING],
  ],
  [/ \/charts\/[^/]+\/(invoices|payments|write-offs|settlements|packages)/, 'record', BILLING],
  [/ \/(tasks|cohorts)/, 'practice', DESK],
  [/ \/(due-trials|trial-outcomes)/, 'practice', CLINICAL],
  [/ \/(saved-panels|unsigned-notes|waiting-invitations)/, 'practice', CLINICAL],
  [/ \/(templates|inbox|lab-reviews|optimal-ranges|regimen-rules|due-labs)/, 'practice', CLINICAL],
  [/ \/(practice|role-management|api-keys|audit-log)/, 'practice', ['owner']],

  [/ \/patients\/(invitations\/.*\/(release|join|confirmation)$|login\/)/, 'record', CLINICAL],
  [/ \/patients\/(archive|invitations|tags)\//, 'record', DESK],
  [/ \/charts\/[^/]+\/guardians\/.*\/confirmation/, 'record', CLINICAL],
  [/ \/charts\/[^/]+\/guardians/, 'record', DESK],
  [/ \/charts\/[^/]+\/family/, 'record', ['patient', ...DESK]],
  [/ \/patients\/(detail|general-information)/, 'record', ['patient', ...DESK]],
  [/ \/patients?\/(disagreements|unreviewed-results|lab-reviews)/, 'record', CLINICAL],
  [/^(POST|PUT|DELETE) \/charts\/[^/]+\/(notes|plan|check-in-requests)/, 'record', CLINICAL],
  [
    /^(POST|PUT|DELETE) \/charts\/[^/]+\/(orders|prescriptions|result-comments|trials)/,
    'record',
    CLINICAL,
  ],
  [
    / \/charts\/[^/]+\/(merge|misfiled|visits\/.*\/(note|coding)|notes\/.*\/lines)/,
    'record',
    CLINICAL,
  ],
  [/ \/charts\/.*\/(assignee|settlement|guardians)$/, 'record', CLINICAL],
  [/ \/(patients?|activity|charts)\//, 'record', ['patient', ...CLINICAL]],
];

export function isPublic({ method, path }: Endpoint) {
  return PUBLIC.test(`${method} ${path}`);
}

export function ruleFor({ method, path }: Endpoint) {
  const rule = RULES.find(([calls]) => calls.test(`${method} ${path}`));
  if (!rule) throw new Error(`Say in who-may.ts who may call ${method} ${path}`);
  const [, about, may] = rule;
  const isDelegated = may.includes('patient') && !IN_PERSON.test(`${method} ${path}`);
  return { about, may: isDelegated ? ([...may, 'guardian', 'carer'] as Kind[]) : may };
}
