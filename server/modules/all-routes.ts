import type { Mode } from '../config/settings';
import type { Route } from '../http/route';
import { notificationRoutes } from './account/notifications/notification-routes';
import { formDraftRoutes } from './account/preferences/form-draft-routes';
import { preferenceRoutes } from './account/preferences/preference-routes';
import { profileRoutes } from './account/profile/profile-routes';
import { deviceRoutes } from './account/security/device-routes';
import { secondFactorRoutes } from './account/security/second-factor-routes';
import { authRoutes } from './account/sessions/auth-routes';
import { identityRoutes } from './account/sign-in/identity-routes';
import { newPasswordRoutes } from './account/sign-in/new-password-routes';
import { signInRoutes } from './account/sign-in/sign-in-routes';
import { linkRoutes } from './care/booking/link-routes';
import { publicRoutes } from './care/booking/public-routes';
import { settingsRoutes } from './care/booking/settings-routes';
import { rezoneFutureVisits } from './care/calendar/rezone-visits';
import { checkoutRoutes } from './care/checkout/checkout-routes';
import { formRoutes } from './care/forms/form-routes';
import { todayRoutes } from './care/today/today-routes';
import { auditRoutes } from './chart/audit/audit-routes';
import { cohortRoutes } from './chart/cohorts/cohort-routes';
import { dashboardRoutes } from './chart/dashboards/dashboard-routes';
import { exportRoutes } from './chart/export/export-routes';
import { familyRoutes } from './chart/family/family-routes';
import { fhirRoutes } from './chart/fhir/fhir-routes';
import { inboxRoutes } from './chart/inbox/inbox-routes';
import { invitationRoutes } from './chart/invitations/invitation-routes';
import { KINDS } from './chart/kinds/all-kinds';
import { matchRoutes } from './chart/matches/match-routes';
import { mergeRoutes } from './chart/merging/merge-routes';
import { moveInRoutes } from './chart/move-in/move-in-routes';
import { moveOutRoutes } from './chart/move-out/move-out-routes';
import { deskRoutes } from './chart/patients/desk-routes';
import { findDuplicates } from './chart/patients/duplicates';
import { patientRoutes } from './chart/patients/patient-routes';
import { progressRoutes } from './chart/progress/progress-routes';
import { careLinkRoutes } from './chart/sharing/care-link-routes';
import { visitScreenRoutes } from './chart/visit/visit-routes';
import { consoleRoutes } from './operator/console/console-routes';
import { operatorDashboardRoutes } from './operator/console/dashboard';
import { systemRoutes } from './operator/console/system-routes';
import { demoRoutes } from './operator/demo/demo-routes';
import { supportRoutes } from './operator/support/support-routes';
import { apiKeyRoutes } from './practice/details/api-key-routes';
import { practiceRoutes } from './practice/details/practice-routes';
import { signInPolicyRoutes } from './practice/details/sign-in-policy';
import { registrar } from './practice/registration/registration';
import { roleRoutes } from './practice/roles/role-routes';
import { askToJoinByCode } from './practice/staff/join-requests';
import { staffInvitationRoutes } from './practice/staff/staff-invitation-routes';
import { staffRoutes } from './practice/staff/staff-routes';
import { subscriptionRoutes } from './practice/subscription/subscription-routes';

/** The whole API, in the order of the reference's chapters. Here a lower group is given what it needs of a higher one. */
export function allRoutes(mode: Mode): Route[] {
  const routes = [
    fhirRoutes,
    authRoutes,
    signInRoutes(registrar),
    identityRoutes,
    newPasswordRoutes,
    secondFactorRoutes,
    deviceRoutes,
    profileRoutes(askToJoinByCode),
    preferenceRoutes,
    formDraftRoutes,
    notificationRoutes,
    practiceRoutes(rezoneFutureVisits),
    signInPolicyRoutes,
    apiKeyRoutes,
    staffRoutes,
    staffInvitationRoutes,
    roleRoutes,
    subscriptionRoutes,
    patientRoutes,
    deskRoutes,
    moveInRoutes,
    cohortRoutes,
    invitationRoutes,
    familyRoutes,
    mergeRoutes,
    matchRoutes,
    careLinkRoutes,
    exportRoutes,
    moveOutRoutes,
    ...KINDS.map((kind) => kind.routes),
    checkoutRoutes,
    formRoutes,
    settingsRoutes,
    publicRoutes,
    linkRoutes(findDuplicates),
    todayRoutes,
    visitScreenRoutes,
    progressRoutes,
    dashboardRoutes,
    inboxRoutes,
    operatorDashboardRoutes,
    supportRoutes,
    consoleRoutes,
    systemRoutes,
    mode === 'demo' ? demoRoutes : [],
  ].flat();
  const rowIds = Object.fromEntries(KINDS.flatMap((kind) => Object.entries(kind.rowIds)));
  return [...routes, ...auditRoutes(routes)].map((route) => ({ ...route, rowIds }));
}
