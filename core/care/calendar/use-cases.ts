import { calls, type UseCase } from '@core/client/use-case';
import type { Page, PageRequest } from '@core/contract/paging';
import { LIMITS } from '@core/limits';
import { appointments } from './appointment-contract';
import { schedule } from './hours-contract';
import { visitSeries } from './series-contract';
import { visits } from './visit-contract';
import { visitTypes } from './visit-type-contract';

/** For a view that is wrong unless it is whole: a missing visit would look like a free time. */
function everyPageOf<In extends Partial<Record<keyof PageRequest, unknown>>, Item>(
  list: UseCase<In, Page<Item>>,
  keyOf: (item: Item) => string,
): UseCase<In, Item[]> {
  return (ports) => async (input) => {
    const read = (page: number): Promise<Page<Item>> =>
      list(ports)({ ...input, page, pageSize: LIMITS.maxPageSize });
    const first = await read(1);
    const length = first.totalPages - 1;
    const rest = await Promise.all(Array.from({ length }, (_, index) => read(index + 2)));
    // A row added between two of the reads pushes another onto both pages.
    const items = [first, ...rest].flatMap(({ data }) => data);
    return [...new Map(items.map((item) => [keyOf(item), item])).values()];
  };
}

export const bookAppointment = calls(appointments.createAppointment);
export const listAppointments = calls(appointments.listAppointments);
export const listAllAppointments = everyPageOf(listAppointments, ({ id }) => id);
export const getAppointment = calls(appointments.getAppointment);
export const updateAppointment = calls(appointments.updateAppointment);
export const listChartAppointments = calls(appointments.listChartAppointments);

export const bookSeries = calls(visitSeries.bookSeries);
export const changeFollowing = calls(visitSeries.changeFollowing);

export const listVisitTypes = calls(visitTypes.listVisitTypes);
export const createVisitType = calls(visitTypes.createVisitType);
export const updateVisitType = calls(visitTypes.updateVisitType);

export const setMeetingLink = calls(schedule.setMeetingLink);
export const getCalendarSetup = calls(schedule.getCalendarSetup);
export const setWorkingHours = calls(schedule.setWorkingHours);
export const listAllTimeOff = everyPageOf(calls(schedule.listTimeOff), ({ id }) => id);
export const addTimeOff = calls(schedule.addTimeOff);
export const removeTimeOff = calls(schedule.removeTimeOff);

export const listOwnVisits = calls(visits.listOwnVisits);
export const listAllVisitOptions = everyPageOf(
  calls(visits.listVisitOptions),
  ({ providerId, branchId }) => `${providerId} ${branchId}`,
);
export const getFreeTimes = calls(visits.getFreeTimes);
export const requestVisit = calls(visits.requestVisit);
export const getOwnOpenings = calls(visits.getOwnOpenings);
export const moveOwnVisit = calls(visits.moveOwnVisit);
export const cancelOwnVisit = calls(visits.cancelOwnVisit);
