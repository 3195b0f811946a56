import { BILLING_TABLES } from './billing-tables';
import { CARE_TABLES } from './care-tables';
import { RECORD_TABLES } from './record-tables';

export const CHART_TABLES = [...RECORD_TABLES, ...CARE_TABLES, ...BILLING_TABLES];

/** Every other table of the schema, by the reason why its rows are not carried as they are. A test holds this list whole. */
export const NOT_CARRIED: Record<string, string[]> = {
  'The archive has it in a shape of its own, in format.ts': [
    'care_links',
    'files',
    'memberships',
    'patients',
    'practices',
    'provider_profiles',
  ],
  "It belongs to a person's login, and not to the practice": [
    'accounts',
    'daily_reminders',
    'notifications',
    'patient_accounts',
    'preferences',
    'ticket_messages',
    'tickets',
  ],
  'It holds a secret, or opens something on this server': [
    'api_keys',
    'form_links',
    'identity_codes',
    'identity_credentials',
    'identity_sessions',
    'identity_users',
    'invitations',
    'second_factors',
    'sessions',
    'staff_invitations',
  ],
  'It is a draft that only its author may read': ['answer_drafts', 'form_drafts', 'section_drafts'],
  'It is worked out again from the rows that are carried': [
    'critical_alerts',
    'latest_results',
    'metric_days',
    'unreviewed_results',
  ],
  'It serves only to undo a merge or an import, which stays on this server': [
    'import_parts',
    'import_rows',
    'import_runs',
    'joined_rows',
    'joins',
    'metric_resends',
  ],
  'It lasts for minutes or hours': [
    'attempts',
    'changed_patients',
    'freed_times',
    'held_times',
    'kept_answers',
    'loose_files',
    'outbox',
    'request_counts',
  ],
  "It is the installation's own, or its bill to the practice": [
    'billing_accounts',
    'diagnosis_codes',
    'installation',
    'invoices',
    'subscriptions',
  ],
  "It is this server's link to the payment provider. The money itself is in the ledger": [
    'checkouts',
    'connected_accounts',
  ],
  'It tells what happened on this server, and has an export of its own': ['audit_entries'],
};
