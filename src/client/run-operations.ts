import type { PermissionQuestion } from './active-run.js'
import type { Payload } from './errors.js'
import type {
  RunCompleteMutationVariables,
  RunEndCause,
  RunFailMutationVariables,
  RunReportMutationVariables,
  RunStatus,
} from './generated/types.js'
import { operation } from './operation.js'

// A listener sends these often, so they select far less than the named operations do.

/** How a run stands in the guild. */
export interface RunState {
  status: RunStatus
  cause?: RunEndCause | null
}

export interface RecordedRun extends RunState {
  /** Whether its items wait until a person retries them. */
  isParked: boolean
  retryAt?: string | null
}

export type Ending = Payload & { run?: RecordedRun | null }

const RECORDED = 'status cause isParked retryAt'
const ERRORS = 'userErrors { code message }'

/** It has no idempotency key, which the guild would have to store. `entriesBefore` does that job. */
export const report = operation<Payload & { run?: RunState | null }, RunReportMutationVariables>(
  `mutation ReportRun($id: ID!, $entries: [RunEntryInput!], $entriesBefore: Int, $usage: RunUsageInput) {
    runReport(id: $id, entries: $entries, entriesBefore: $entriesBefore, usage: $usage) {
      run { status cause } ${ERRORS}
    }
  }`,
)

export const complete = operation<Ending, RunCompleteMutationVariables>(
  `mutation CompleteRun($id: ID!, $idempotencyKey: String) {
    runComplete(id: $id, idempotencyKey: $idempotencyKey) { run { ${RECORDED} } ${ERRORS} }
  }`,
)

export const fail = operation<Ending, RunFailMutationVariables>(
  `mutation FailRun($id: ID!, $reason: String!, $kind: RunFailureKind, $retryAfterSeconds: Int, $idempotencyKey: String) {
    runFail(id: $id, reason: $reason, kind: $kind, retryAfterSeconds: $retryAfterSeconds, idempotencyKey: $idempotencyKey) {
      run { ${RECORDED} } ${ERRORS}
    }
  }`,
)

export const recordedRun = operation<RecordedRun | null, { id: string }>(
  `query RecordedRun($id: ID!) { run(id: $id) { ${RECORDED} } }`,
)

type Claimed = { items: { id: string; withdrawnAt?: string | null }[] }

export const lastLook = operation<(RunState & Claimed) | null, { id: string }>(
  'query RunLastLook($id: ID!) { run(id: $id) { status cause items { id withdrawnAt } } }',
)

type Asked = Payload & { isAllowed?: boolean | null }

export const requestPermission = operation<Asked, { id: string; input: PermissionQuestion }>(
  `mutation RequestPermission($id: ID!, $input: PermissionRequestInput!, $idempotencyKey: String) {
    runRequestPermission(id: $id, input: $input, idempotencyKey: $idempotencyKey) {
      isAllowed approval { id } ${ERRORS}
    }
  }`,
)

export const verdictOn = operation<{ status: string; note?: string | null } | null, { id: string }>(
  'query PermissionVerdict($id: ID!) { approval(id: $id) { status note } }',
)
