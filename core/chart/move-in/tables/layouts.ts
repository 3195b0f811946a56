import type { SourceKey } from '../sources';

/** Another system's export, whose headings would mislead or say nothing. */
export interface Layout {
  name: string;
  /** Headings that only this table has together. */
  signature: string[];
  /** The field of each heading. The other columns are kept as text. */
  columns: Partial<Record<string, string>>;
  /** Puts a row's codes into words. Null for a row that belongs to another sort of import. */
  read?(header: string[], cells: string[]): string[] | null;
}

// OpenEMR's EHI export has one CSV file for each table of its database, headed by the columns' own names.

/** Its list `apptstat`, as it is installed. */
const APPOINTMENT_STATUSES: Partial<Record<string, string>> = {
  '-': '',
  '*': 'Booked',
  '+': 'Booked',
  x: 'Cancelled',
  '%': 'Cancelled',
  '?': 'No show',
  '@': 'Arrived',
  '~': 'Arrived',
  '<': 'Arrived',
  '>': 'Checked out',
  $: 'Checked out',
  '!': 'Left without a visit',
  '#': 'Insurance or financial issue',
};

function reworded(heading: string, reword: (cell: string) => string): NonNullable<Layout['read']> {
  return (header, cells) => cells.map((cell, at) => (header[at] === heading ? reword(cell) : cell));
}

/** One table holds allergies, problems, medications and more. */
function issues(type: string, columns: Layout['columns']): Layout {
  return {
    name: 'OpenEMR (lists.csv)',
    signature: ['pid', 'type', 'title', 'begdate', 'enddate'],
    columns: { pid: 'oldId', title: 'name', activity: 'status', ...columns },
    read: (header, cells) => (cells[header.indexOf('type')] === type ? cells : null),
  };
}

export const LAYOUTS: Partial<Record<SourceKey, Layout[]>> = {
  patients: [
    {
      name: 'OpenEMR (patient_data.csv)',
      signature: ['pid', 'fname', 'lname', 'DOB', 'phone_home'],
      columns: {
        pid: 'oldId',
        fname: 'firstName',
        mname: 'middleName',
        lname: 'lastName',
        DOB: 'birthDate',
        sex: 'sex',
        email: 'email',
        phone_home: 'phone',
        phone_cell: 'phone',
        phone_biz: 'secondPhone',
        street: 'line1',
        street_line_2: 'line2',
        city: 'city',
        state: 'state',
        postal_code: 'postalCode',
        country_code: 'country',
        // Its form asks for the emergency contact in these two.
        contact_relationship: 'emergencyContactName',
        phone_contact: 'emergencyContactPhone',
      },
    },
  ],
  appointments: [
    {
      name: 'OpenEMR (openemr_postcalendar_events.csv)',
      signature: ['pc_pid', 'pc_eventDate', 'pc_startTime'],
      columns: {
        pc_pid: 'oldId',
        pc_eventDate: 'date',
        pc_startTime: 'start',
        pc_endTime: 'end',
        pc_aid: 'provider',
        pc_apptstatus: 'status',
        pc_title: 'visitType',
        pc_recurrtype: 'repeats',
      },
      read: reworded('pc_apptstatus', (code) => APPOINTMENT_STATUSES[code] ?? code),
    },
  ],
  medications: [issues('medication', { begdate: 'startedOn', enddate: 'stoppedOn' })],
  allergies: [
    issues('allergy', { enddate: 'endedOn', reaction: 'reaction', severity_al: 'severity' }),
  ],
  problems: [
    issues('medical_problem', {
      diagnosis: 'code',
      begdate: 'onset',
      enddate: 'resolvedOn',
      comments: 'note',
    }),
  ],
  notes: [
    {
      name: 'OpenEMR (form_soap.csv)',
      signature: ['pid', 'groupname', 'subjective', 'assessment'],
      columns: {
        pid: 'oldId',
        date: 'date',
        user: 'author',
        activity: 'status',
        subjective: 'subjective',
        objective: 'objective',
        assessment: 'assessment',
        plan: 'plan',
      },
    },
  ],
};
