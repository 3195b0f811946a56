import { calls, type UseCase } from '../client/use-case';
import { genetics, type GeneticsReport } from '../contract/genetics';
import type { Transfer } from '../ports/http-api';

export const getGeneticsReports = calls(genetics.getPatientGeneticsReports);
export const updateGeneticsReport = calls(genetics.updateGeneticsReport);
export const deleteGeneticsReport = calls(genetics.deleteGeneticsReport);
export const getGeneticsFile = calls(genetics.getGeneticsFile);

/** Uploads a file, then lists it as a report. */
export const addGeneticsReport: UseCase<
  { patientId: string; documentName: string; bytes: Uint8Array; transfer?: Transfer },
  GeneticsReport
> =
  ({ api }) =>
  async ({ patientId, documentName, bytes, transfer }) => {
    const { fileUrl } = await api.call(
      genetics.uploadGeneticsFile,
      { patientId, body: bytes },
      transfer,
    );
    return api.call(genetics.createGeneticsReport, { patientId, body: { documentName, fileUrl } });
  };
