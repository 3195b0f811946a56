import { patients, type PatientDetail } from '@core/chart/patients/contract';
import { calls, type UseCase } from '@core/client/use-case';
import { merging, type MergeSide } from './contract';

export const listMerges = calls(merging.listMerges);
export const mergeCharts = calls(merging.mergeCharts);
export const getMerge = calls(merging.getMerge);
export const undoMerge = calls(merging.undoMerge);
export const moveDocument = calls(merging.moveDocument);
export const moveResult = calls(merging.moveResult);
export const moveLabImport = calls(merging.moveLabImport);

export type Compared = PatientDetail & MergeSide;

export const getBothCharts: UseCase<[string, string], [Compared, Compared]> =
  ({ api }) =>
  ([one, other]) => {
    const read = async (patientId: string): Promise<Compared> => ({
      ...(await api.call(patients.getPatientDetail, { patientId })),
      ...(await api.call(merging.getMergeSide, { patientId })),
    });
    return Promise.all([read(one), read(other)]);
  };
