import type { AreaName } from '@core/contract/all-areas';
import { sections } from '@core/contract/sections';
import type { Mode } from '../config/settings';
import type { Route } from '../http/route';
import { authRoutes } from './accounts/auth-routes';
import { identityRoutes } from './accounts/identity-routes';
import { newPasswordRoutes } from './accounts/new-password-routes';
import { profileRoutes } from './accounts/profile-routes';
import { signInRoutes } from './accounts/sign-in-routes';
import { apiKeyRoutes } from './api-keys/api-key-routes';
import { auditRoutes } from './audit/audit-routes';
import { billingRoutes } from './billing/billing-routes';
import { checkInRoutes } from './check-ins/check-in-routes';
import { dashboardRoutes } from './dashboards/dashboard-routes';
import { demoRoutes } from './demo/demo-routes';
import { exportRoutes } from './export/export-routes';
import { fhirRoutes } from './fhir/fhir-routes';
import { formDraftRoutes } from './form-drafts/form-draft-routes';
import { geneticsRoutes } from './genetics/genetics-routes';
import { invitationRoutes } from './invitations/invitation-routes';
import { labReviewRoutes } from './lab-reviews/review-routes';
import { importRoutes } from './labs/import-routes';
import { labRoutes } from './labs/lab-routes';
import { optimalRangeRoutes } from './labs/optimal-range-routes';
import { versionRoutes } from './labs/version-routes';
import { medicationRoutes } from './medications/medication-routes';
import { messageRoutes } from './messages/message-routes';
import { metricImportRoutes } from './metrics/metric-import-routes';
import { metricRoutes } from './metrics/metric-routes';
import { noteRoutes } from './notes/note-routes';
import { notificationRoutes } from './notifications/notification-routes';
import { careLinkRoutes } from './patients/care-link-routes';
import { patientRoutes } from './patients/patient-routes';
import { platformRoutes } from './platform/platform-routes';
import { systemRoutes } from './platform/system-routes';
import { practiceRoutes } from './practices/practice-routes';
import { planRoutes } from './plans/plan-routes';
import { preferenceRoutes } from './preferences/preference-routes';
import { progressRoutes } from './progress/progress-routes';
import { roleRoutes } from './roles/role-routes';
import { appointmentRoutes } from './schedule/appointment-routes';
import { scheduleRoutes } from './schedule/schedule-routes';
import { visitRoutes } from './schedule/visit-routes';
import { secondFactorRoutes } from './second-factor/second-factor-routes';
import { intakeRoutes } from './sections/intake-routes';
import { sectionRoutes } from './sections/section-routes';
import { signInsRoutes } from './sign-ins/sign-ins-routes';
import { supportRoutes } from './support/support-routes';
import { staffInvitationRoutes } from './staff/staff-invitation-routes';
import { staffRoutes } from './staff/staff-routes';
import { templateRoutes } from './templates/template-routes';

export function allRoutes(mode: Mode): Route[] {
  // Typed by the contract's areas, so that one without handlers does not compile.
  const areas: Record<Exclude<AreaName, keyof typeof sections>, Route[]> = {
    system: systemRoutes,
    auth: authRoutes,
    signInExchange: signInRoutes,
    secondFactor: secondFactorRoutes,
    signIns: signInsRoutes,
    identity: identityRoutes,
    newPasswordNotice: newPasswordRoutes,
    profile: profileRoutes,
    practice: practiceRoutes,
    staff: staffRoutes,
    staffInvitations: staffInvitationRoutes,
    roles: roleRoutes,
    billing: billingRoutes,
    patients: patientRoutes,
    invitations: invitationRoutes,
    careLinks: careLinkRoutes,
    intake: intakeRoutes,
    medications: medicationRoutes,
    labs: labRoutes,
    labImports: importRoutes,
    labVersions: versionRoutes,
    labReviews: labReviewRoutes,
    optimalRanges: optimalRangeRoutes,
    genetics: geneticsRoutes,
    metrics: metricRoutes,
    metricImports: metricImportRoutes,
    preferences: preferenceRoutes,
    progress: progressRoutes,
    checkIns: checkInRoutes,
    notes: noteRoutes,
    plans: planRoutes,
    templates: templateRoutes,
    messages: messageRoutes,
    dashboards: dashboardRoutes,
    notifications: notificationRoutes,
    formDrafts: formDraftRoutes,
    support: supportRoutes,
    platform: platformRoutes,
    appointments: appointmentRoutes,
    schedule: scheduleRoutes,
    visits: visitRoutes,
    recordExport: exportRoutes,
    fhir: fhirRoutes,
    apiKeys: apiKeyRoutes,
    audit: auditRoutes,
    demo: mode === 'demo' ? demoRoutes : [],
  };
  return [...Object.values(areas).flat(), ...Object.values(sections).flatMap(sectionRoutes)];
}
