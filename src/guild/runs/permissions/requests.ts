import { DAY, later, MINUTE } from '../../../platform/clock.js'
import type {
  Approval,
  PermissionKind,
  PermissionRequest,
  PermissionRule,
} from '../../../platform/database/models.js'
import { askMember } from '../../authority/approvals/request.js'
import { at } from '../../authority/identity/actors.js'
import { decide } from '../../kernel/deciding/decide.js'
import type { SqlCallerStep } from '../../kernel/step.js'
import { auditUseOfRule } from './answers.js'
import type { ShownRequest } from './shown-request.js'

/** A run stands still while it waits, whereas a stranger's message can wait over a weekend. */
export const WAITING_MINUTES = { forRun: 30, forStranger: (3 * DAY) / MINUTE } as const

/** The log and the inbox say no more than this, since the request itself may hold a secret. */
const WISHES: Record<Exclude<PermissionKind, 'WAKE'>, string> = {
  EXECUTE: 'run a command',
  EDIT: 'change files',
  READ: 'read files',
  FETCH: 'fetch something from the web',
  OTHER: 'use a tool',
}

export type NewRequest = ShownRequest &
  Partial<Pick<PermissionRequest, 'runId' | 'senderId' | 'itemIds'>>

function groundsOf(
  { caller, now }: SqlCallerStep,
  { kind, title }: NewRequest,
): Pick<Approval, 'action' | 'summary' | 'cause' | 'reason' | 'expiresAt'> {
  if (kind === 'WAKE') {
    return {
      action: 'runStart',
      summary: title,
      cause: 'STRANGER',
      reason:
        "The sender is not of the agent's own side, nor writing in a party that it has joined.",
      expiresAt: later(now, WAITING_MINUTES.forStranger * MINUTE),
    }
  }
  return {
    action: 'runRequestPermission',
    summary: `${at(caller)} wants to ${WISHES[kind]}.`,
    cause: 'NO_RULE',
    reason: 'No standing rule allows it.',
    expiresAt: later(now, WAITING_MINUTES.forRun * MINUTE),
  }
}

/**
 * Asks the calling agent's keeper. With a rule nobody is asked: the request is only recorded as
 * granted, so that the keeper can read later what the rule has let through.
 */
export async function recordRequest(
  outer: SqlCallerStep,
  keeperId: string,
  request: NewRequest,
  rule?: PermissionRule,
): Promise<Approval> {
  const { caller, now, commandLog } = outer
  const byRule = {
    status: 'GRANTED',
    decidedAt: now,
    reason: 'A standing rule allows it.',
  } as const
  const approval = await decide(outer, (step) => {
    const asked = step.copy.insert('Approval', {
      ...groundsOf(outer, request),
      ...(rule && byRule),
      kind: 'PERMISSION',
      memberId: keeperId,
      agentId: caller.id,
      requesterId: caller.id,
      credentialId: commandLog.authority.credentialId ?? '',
      arguments: {},
      createdAt: now,
    })
    step.copy.insert('PermissionRequest', {
      itemIds: [],
      ...request,
      ...(rule && { ruleId: rule.id, detail: null }),
      id: asked.id,
      createdAt: now,
    })
    if (!rule) askMember(step, asked)
    return asked
  })
  if (rule) await auditUseOfRule(outer, rule, approval.id)
  return approval
}
