import type { SourceKey } from '@core/chart/move-in/sources';
import { appointmentsSource } from './appointments-source';
import {
  allergiesSource,
  medicationsSource,
  notesSource,
  problemsSource,
} from './clinical-sources';
import { balancesSource } from './balances-source';
import { documentsSource } from './documents-source';
import { patientsSource } from './patients-source';
import { ownExportSource } from './own-export/source';
import type { Source } from './source';

export const ALL_SOURCES: Record<SourceKey, Source> = {
  patients: patientsSource,
  appointments: appointmentsSource,
  medications: medicationsSource,
  allergies: allergiesSource,
  problems: problemsSource,
  notes: notesSource,
  balances: balancesSource,
  documents: documentsSource,
  'own-export': ownExportSource,
};
