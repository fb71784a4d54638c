import type { Approval, PermissionRule } from '../../../platform/database/models.js'
import {
  type ApprovalAction,
  lockApprovalById,
  settleApproval,
} from '../../authority/approvals/approvals.js'
import { whereRunLive } from '../../authority/identity/run-tokens.js'
import { CommandLog } from '../../kernel/command-log.js'
import type { SqlWakingStep } from '../../kernel/hooks.js'
import { wherePending } from '../../kernel/pending.js'
import { Refusal } from '../../kernel/refusal.js'
import type { SqlAct, SqlStep } from '../../kernel/step.js'
import { askingRunIsOver } from './end-with-run.js'
import { allows } from './matching.js'
import { aboutRule, createRule, suggestedRule } from './rules.js'
import { withdrawStrangersItems } from './strangers-items.js'

/** Gives the use of a rule an audit entry of its own, which names the rule and the request. */
export async function auditUseOfRule(
  { tx, now, commandLog }: SqlStep,
  rule: PermissionRule,
  approvalId: string,
): Promise<void> {
  await tx.permissionRule.update({ where: { id: rule.id }, data: { lastUsedAt: now } })
  const use = new CommandLog({ name: 'permissionRuleUse', by: 'actor' })
  const approverId = rule.createdById
  Object.assign(use.authority, commandLog.authority, { approvalId, approverId })
  aboutRule(use, rule)
  // A sponsor sees only those of an agent's entries that name the sponsor.
  use.links = { targetId: approverId }
  commandLog.include(use.close({ outcome: 'allowed' }, now))
}

/** Grants the waiting requests that a new rule would have allowed at once. */
export async function grantWhatRuleAllows(act: SqlAct, rule: PermissionRule): Promise<void> {
  const { tx, now } = act
  const waiting = await tx.permissionRequest.findMany({
    where: { isExact: true, approval: { agentId: rule.agentId, ...wherePending(now) } },
    omit: { detail: true },
    orderBy: { id: 'asc' },
  })
  for (const { id } of waiting.filter((request) => allows(rule, request))) {
    const approval = await lockApprovalById(act, id)
    if (approval.status !== 'PENDING') continue
    await tx.permissionRequest.update({ where: { id }, data: { ruleId: rule.id } })
    await settleApproval(act, approval, 'grant')
    await auditUseOfRule(act, rule, id)
  }
}

/** Makes the request's suggested rule, with the audit entry that `permissionRuleCreate` would leave. */
async function allowAlways(act: SqlAct, { id, agentId }: Approval): Promise<PermissionRule> {
  const request = await act.tx.permissionRequest.findUniqueOrThrow({ where: { id } })
  const terms = suggestedRule(request)
  if (!terms) {
    const message =
      'No narrow rule fits this request, so it keeps waiting. Allow it once, or write a rule yourself with permissionRuleCreate.'
    throw new Refusal('INVALID_INPUT', message, 'always')
  }
  const commandLog = new CommandLog({ name: 'permissionRuleCreate', by: 'member' })
  Object.assign(commandLog.authority, act.commandLog.authority)
  const { senderId } = request
  const rule = await createRule({ ...act, commandLog }, { ...terms, agentId, senderId })
  await act.tx.permissionRequest.update({ where: { id }, data: { ruleId: rule.id } })
  aboutRule(commandLog, rule)
  act.commandLog.include(commandLog.close({ outcome: 'allowed' }, act.now))
  return rule
}

/** A run that has fallen silent is over before its timer has failed its requests. */
async function requireRunToWait({ tx, now }: SqlAct, { id }: Approval): Promise<void> {
  const { runId } = await tx.permissionRequest.findUniqueOrThrow({
    where: { id },
    select: { runId: true },
  })
  if (!runId || (await tx.run.count({ where: { id: runId, ...whereRunLive(now) } })) > 0) return
  throw askingRunIsOver()
}

export async function grantPermission(
  act: SqlAct,
  approval: Approval,
  { note, always }: { note?: string | null; always?: boolean },
): Promise<void> {
  await requireRunToWait(act, approval)
  const rule = always ? await allowAlways(act, approval) : null
  await settleApproval(act, approval, 'grant', { note })
  if (rule) await grantWhatRuleAllows(act, rule)
}

export async function onPermissionSettled(
  step: SqlWakingStep,
  approval: Approval,
  action: ApprovalAction,
): Promise<void> {
  // A yes itself lets the items through. A failure is no answer, so they are asked about again.
  if (approval.cause !== 'STRANGER' || action === 'grant' || action === 'fail') return
  await withdrawStrangersItems(step, approval, action)
}
