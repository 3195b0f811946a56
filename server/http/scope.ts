import type { Access } from '@core/contract/access';
import type { Part } from '@core/contract/parts';
import type { Right } from '@core/contract/rights';
import type { ProxyRole } from '@core/people/proxy';

/** How a guardian or carer stands to the patient for whom they act. */
interface Acting {
  role: ProxyRole;
  /** Such as Mother. */
  relation: string;
  /** The practice that granted a guardian's access. */
  practiceId: string | null;
}

/** For an API key, the account is that of its issuer, the name its own, and the session the key. */
export interface Caller {
  accountId: string;
  sessionId: string;
  email: string;
  displayName: string;
  /** Their practice requires a second factor, and they have none yet. */
  owesSecondFactor?: boolean;
  context:
    | { kind: 'patient'; id: string; patientId: string; isDeleted: boolean; proxy?: Acting }
    | { kind: 'staff'; id: string; practiceId: string; rights: readonly Right[] }
    | { kind: 'api-key'; id: string; practiceId: string; rights: readonly Right[] }
    | { kind: 'operator' | 'provider'; id: string };
}

export interface SessionScope {
  caller: Caller;
}

export interface StaffScope extends SessionScope {
  practiceId: string;
  rights: readonly Right[];
}

/** The one record that a request may touch. Only the gate makes these. */
export interface RecordScope extends SessionScope {
  patientId: string;
  /** The practice that is looking, or null for the patient. */
  practiceId: string | null;
  /** For a guardian: of what practices own, only this one's is shown. */
  onlyAt?: string;
  withheld: readonly Part[];
  /** It is the read-only copy that a practice keeps. */
  isCopy?: boolean;
}

/** What a practice or the patient sees of a record, whoever is calling. A timer has no caller. */
export type Sight = Omit<RecordScope, 'caller'>;

export interface ChartScope extends RecordScope {
  practiceId: string;
}

/** The records that a search may find: those linked to a practice, or a patient's own. */
export type SearchScope = SessionScope &
  (
    | { practiceId: string; patientId: null }
    | { practiceId: null; patientId: string; onlyAt?: string }
  );

interface Scopes {
  public: null;
  session: SessionScope;
  operator: SessionScope;
  staff: StaffScope;
  patient: RecordScope;
  record: RecordScope;
  chart: ChartScope;
  search: SearchScope;
}

export type ScopeFor<Rule extends Access> = Scopes[Rule['kind']];

export function practiceOf({ context }: Caller): string | null {
  return 'practiceId' in context ? context.practiceId : null;
}

/** Set when the caller is a guardian or carer, and not the patient in person. */
export function proxyOf({ context }: Caller): Acting | undefined {
  return context.kind === 'patient' ? context.proxy : undefined;
}

/** The part of a scope that keeps a guardian to the practice that granted their access. */
export function limitOf(caller: Caller): Pick<RecordScope, 'onlyAt'> {
  const practiceId = proxyOf(caller)?.practiceId;
  return practiceId ? { onlyAt: practiceId } : {};
}

/** The one practice whose own rows a caller may see. Null for the patient and their carers, who see those of all. */
export function onlyPracticeOf({ practiceId, onlyAt }: Pair): string | null {
  return practiceId ?? onlyAt ?? null;
}

/** The plain values of a scope, for a prepared statement. */
export function pairOf({ patientId, practiceId, onlyAt }: Pair): Pair {
  return { patientId, practiceId, onlyAt };
}

export function lacksRight({ context }: Caller, right: Right): boolean {
  return 'rights' in context && !context.rights.includes(right);
}

/** A record, and the practice that is looking at it, if any. */
export type Pair = Pick<RecordScope, 'patientId' | 'practiceId' | 'onlyAt'>;
