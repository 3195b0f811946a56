import { apiKeys } from './api-keys';
import { appointments } from './appointments';
import { audit } from './audit';
import { auth } from './auth';
import { billing } from './billing';
import { careLinks } from './care-links';
import { checkIns } from './check-ins';
import { dashboards } from './dashboards';
import { demo } from './demo';
import type { Area, Endpoint } from './endpoint';
import { fhir } from './fhir';
import { formDrafts } from './form-drafts';
import { genetics } from './genetics';
import { identity } from './identity';
import { intake } from './intake';
import { invitations } from './invitations';
import { labImports } from './lab-imports';
import { labReviews } from './lab-reviews';
import { labVersions } from './lab-versions';
import { labs } from './labs';
import { medications } from './medications';
import { messages } from './messages';
import { metricImports } from './metric-imports';
import { metrics } from './metrics';
import { newPasswordNotice } from './new-password';
import { notes } from './notes';
import { notifications } from './notifications';
import { optimalRanges } from './optimal-ranges';
import { patients } from './patients';
import { plans } from './plans';
import { platform } from './platform';
import { practice } from './practice';
import { preferences } from './preferences';
import { profile } from './profile';
import { progress } from './progress';
import { recordExport } from './record-export';
import { roles } from './roles';
import { schedule } from './schedule';
import { secondFactor } from './second-factor';
import { sections } from './sections';
import { signInExchange } from './sign-in';
import { signIns } from './sign-ins';
import { support } from './support';
import { staff } from './staff';
import { staffInvitations } from './staff-invitations';
import { system } from './system';
import { templates } from './templates';
import { visits } from './visits';

/** The whole API, for the server and the tests. A screen imports only the area that it calls. */
export const AREAS = {
  system,
  auth,
  signInExchange,
  secondFactor,
  signIns,
  identity,
  newPasswordNotice,
  profile,
  practice,
  staff,
  staffInvitations,
  roles,
  billing,
  patients,
  invitations,
  careLinks,
  intake,
  ...sections,
  medications,
  labs,
  labImports,
  labVersions,
  labReviews,
  optimalRanges,
  genetics,
  metrics,
  metricImports,
  preferences,
  formDrafts,
  progress,
  checkIns,
  notes,
  plans,
  templates,
  messages,
  dashboards,
  notifications,
  support,
  platform,
  appointments,
  schedule,
  visits,
  recordExport,
  fhir,
  apiKeys,
  audit,
  demo,
} satisfies Record<string, Area>;

export type AreaName = keyof typeof AREAS;

export const ENDPOINTS: Endpoint[] = Object.values<Area>(AREAS).flatMap((area) =>
  Object.values(area),
);
