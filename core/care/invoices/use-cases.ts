import { calls } from '@core/client/use-case';
import { billing } from './contract';
import { fees } from './fee-contract';
import { billingReports } from './report-contract';

export const getPatientBilling = calls(billing.getPatientBilling);
export const createInvoice = calls(billing.createInvoice);
export const updateInvoice = calls(billing.updateInvoice);
export const deleteInvoice = calls(billing.deleteInvoice);
export const recordPayment = calls(billing.recordPayment);
export const refundPayment = calls(billing.refundPayment);
export const applyCredit = calls(billing.applyCredit);
export const creditInvoice = calls(billing.creditInvoice);
export const voidInvoice = calls(billing.voidInvoice);
export const writeOffBalance = calls(billing.writeOffBalance);
export const settleVisit = calls(billing.settleVisit);
export const endPackage = calls(billing.endPackage);

export const listFees = calls(fees.listFees);
export const createFee = calls(fees.createFee);
export const updateFee = calls(fees.updateFee);
export const setCurrency = calls(fees.setCurrency);

export const listUnbilled = calls(billingReports.listUnbilled);
export const getTakings = calls(billingReports.getTakings);
export const exportTakings = calls(billingReports.exportTakings);
export const getRevenue = calls(billingReports.getRevenue);
export const exportRevenue = calls(billingReports.exportRevenue);
export const listOwed = calls(billingReports.listOwed);
export const exportOwed = calls(billingReports.exportOwed);
