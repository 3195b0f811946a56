import { calls } from '@core/client/use-case';
import { bills, superbills } from './contract';

export const getInvoicePdf = calls(bills.getInvoicePdf);
export const getReceiptPdf = calls(bills.getReceiptPdf);
export const getStatementPdf = calls(bills.getStatementPdf);
export const getBillingDetails = calls(bills.getBillingDetails);
export const updateBillingDetails = calls(bills.updateBillingDetails);
export const getVisitCoding = calls(superbills.getVisitCoding);
export const saveVisitCoding = calls(superbills.saveVisitCoding);
export const listSuperbills = calls(superbills.listSuperbills);
export const getSuperbillPdf = calls(superbills.getSuperbillPdf);
