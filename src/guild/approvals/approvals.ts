import { HOUR, later } from '../../platform/clock.js'
import { lockExclusive } from '../../platform/database/locks.js'
import type {
  Approval,
  ApprovalStatus,
  Delegation,
  Prisma,
} from '../../platform/database/models.js'
import { runSql } from '../../platform/database/statements.js'
import type { CallerStep, Step } from '../core/command.js'
import { Refusal } from '../core/refusal.js'
import { type Transitions, transition } from '../core/state-machine.js'
import { timer } from '../core/timer.js'
import { at } from '../identity/actors.js'
import type { Caller } from '../identity/viewer.js'
import { inPerson, tellPeople } from '../inbox/items.js'
import { wake } from '../inbox/wake.js'

export const APPROVAL_HOURS = 72
const MOST_PENDING = 100

export type ApprovalAction = 'grant' | 'deny' | 'fail' | 'expire'

export const APPROVAL_TRANSITIONS: Transitions<ApprovalStatus, ApprovalAction> = {
  PENDING: { grant: 'GRANTED', deny: 'DENIED', fail: 'FAILED', expire: 'EXPIRED' },
  GRANTED: {},
  DENIED: {},
  FAILED: {},
  EXPIRED: {},
}

export type LockedApproval = Approval & { delegation: Delegation }

export function approvalStatus(approval: Approval, now: Date): ApprovalStatus {
  return approval.status === 'PENDING' && approval.expiresAt <= now ? 'EXPIRED' : approval.status
}

/** The two sides and moderators see an approval. A worker sees only those that it asked for. */
export function approvalsVisibleTo(me: Caller | null): Prisma.ApprovalWhereInput {
  if (!me) return { id: { in: [] } }
  if (me.isModerator) return {}
  if (me.worker) return { requesterId: me.id }
  return { delegation: { OR: [{ memberId: me.id }, { agentId: me.id }] } }
}

export async function lockApprovalById({ tx }: Step, id: string): Promise<LockedApproval> {
  await runSql(tx)`/* lockApproval */
    SELECT FROM approvals WHERE id = ${id}::uuid FOR NO KEY UPDATE`
  return tx.approval.findUniqueOrThrow({ where: { id }, include: { delegation: true } })
}

export function aboutApproval({ trail }: Step, { id, delegationId, action }: Approval): void {
  trail.about({ type: 'approval', id, title: action }, { delegationId })
  trail.authority.approvalId = id
}

function announce(
  { trail }: Step,
  approval: LockedApproval,
  status: ApprovalStatus,
  summary: string,
): void {
  const { memberId, agentId } = approval.delegation
  trail.emit({
    kind: status === 'PENDING' ? 'APPROVAL_REQUESTED' : `APPROVAL_${status}`,
    summary,
    to: [memberId, agentId, approval.requesterId],
    delegationId: approval.delegationId,
    targetId: status === 'PENDING' ? memberId : agentId,
    data: { approvalId: approval.id },
  })
}

/** The only writer of an approval after its creation. It tells both sides the outcome. */
export async function settleApproval(
  step: Step,
  approval: LockedApproval,
  action: ApprovalAction,
  outcome: Pick<Prisma.ApprovalUpdateInput, 'result' | 'errorCode' | 'errorMessage' | 'note'> = {},
): Promise<void> {
  const current = { name: 'The approval', status: approval.status }
  const status = transition(APPROVAL_TRANSITIONS, current, action)
  await step.tx.approval.update({
    where: { id: approval.id },
    data: { ...outcome, status, decidedAt: step.now },
  })
  const verdict = { grant: 'Granted', deny: 'Denied', fail: 'Failed', expire: 'Expired' }[action]
  const summary = `${verdict}: ${approval.summary}`
  announce(step, approval, status, summary)
  const advice = action === 'grant' ? 'It is done: do not send it again.' : 'It was not done.'
  await wake(step, {
    kind: 'APPROVAL_DECIDED',
    summary: `${summary} ${advice}`,
    to: [inPerson(approval.delegation.agentId)],
    approvalId: approval.id,
    delegationId: approval.delegationId,
  })
}

const setExpiryTimer = timer('approvalExpire', async (step, id) => {
  const approval = await lockApprovalById(step, id)
  if (approval.status !== 'PENDING' || approval.expiresAt > step.now) return false
  aboutApproval(step, approval)
  await settleApproval(step, approval, 'expire')
  return true
})

export interface Request extends Pick<Approval, 'kind' | 'action' | 'revision' | 'reason'> {
  arguments: Prisma.InputJsonObject
  /** What is wanted, to follow "wants to". */
  words: string
}

/** Asking again for the same thing gives the approval that is already waiting. */
export async function requestApproval(
  step: CallerStep,
  delegation: Delegation,
  { words, ...request }: Request,
): Promise<Approval> {
  const { tx, now, caller, trail } = step
  await lockExclusive(tx, `approvals ${delegation.id}`)
  const waiting = {
    delegationId: delegation.id,
    status: 'PENDING',
    expiresAt: { gt: now },
  } as const
  const { action, revision } = request
  // An approval dies with its token, so a request under a new token is a new one.
  const credentialId = trail.authority.credentialId ?? ''
  const same = await tx.approval.findFirst({
    where: {
      ...waiting,
      action,
      revision,
      credentialId,
      arguments: { equals: request.arguments },
    },
  })
  if (same) {
    trail.authority.approvalId = same.id
    return same
  }
  if ((await tx.approval.count({ where: waiting })) >= MOST_PENDING) {
    const message = `${MOST_PENDING} of your requests are waiting. Let your member decide on some first.`
    throw new Refusal('LIMIT_REACHED', message)
  }

  const approval = await tx.approval.create({
    data: {
      ...request,
      summary: `${at(caller)} wants to ${words}.`,
      delegationId: delegation.id,
      requesterId: caller.id,
      credentialId,
      createdAt: now,
      expiresAt: later(now, APPROVAL_HOURS * HOUR),
    },
  })
  await setExpiryTimer(step, approval.id, approval.expiresAt)
  trail.authority.approvalId = approval.id
  announce(step, { ...approval, delegation }, 'PENDING', approval.summary)
  await tellPeople(step, [delegation.memberId], {
    kind: 'APPROVAL_REQUESTED',
    summary: `${approval.summary} Decide with approvalGrant(id: "${approval.id}") or approvalDeny.`,
    approvalId: approval.id,
    delegationId: delegation.id,
  })
  return approval
}
