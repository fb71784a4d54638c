import type {
  PermissionKind,
  PermissionRequest,
  PermissionRule,
} from '../../../platform/database/models.js'
import { at, requireActor } from '../../authority/identity/actors.js'
import type { CommandLog } from '../../kernel/command-log.js'
import { Refusal } from '../../kernel/refusal.js'
import type { SqlCallerStep, SqlStep } from '../../kernel/step.js'
import { allows, narrowestRule, type RuleTerms, type Wish } from './matching.js'

// Rules change under the agent's authority lock, held exclusively. So once a withdrawal has
// returned, nothing can still be allowed by that rule.

export const MOST_RULES = 200

/** The log says only this much of a rule, since a pattern may hold a secret. */
const RULE_SUBJECTS: Record<PermissionKind, string> = {
  EXECUTE: 'a command',
  EDIT: 'editing files',
  READ: 'reading files',
  FETCH: 'fetching from the web',
  OTHER: 'a tool',
  WAKE: 'who may start its runs',
}

export function aboutRule(commandLog: CommandLog, { id, kind, agentId }: PermissionRule): void {
  commandLog.about(
    { type: 'permission rule', id, code: `a rule for ${kind}` },
    { targetId: agentId },
  )
}

/** What "always" would allow. */
export function suggestedRule(request: PermissionRequest): RuleTerms | null {
  return request.isExact ? narrowestRule(request) : null
}

export async function ruleAllowing(
  { tx }: SqlStep,
  agentId: string,
  wish: Wish,
): Promise<PermissionRule | undefined> {
  const where = { agentId, kind: wish.kind, withdrawnAt: null }
  const rules = await tx.permissionRule.findMany({ where, orderBy: { id: 'asc' } })
  return rules.find((rule) => allows(rule, wish))
}

async function announceRule(step: SqlStep, rule: PermissionRule): Promise<void> {
  const agent = await requireActor(step.tx, rule.agentId, 'id')
  const happened = rule.withdrawnAt ? 'was withdrawn' : 'was set'
  step.commandLog.emit({
    kind: rule.withdrawnAt ? 'PERMISSION_RULE_WITHDRAWN' : 'PERMISSION_RULE_CREATED',
    summary: `A standing rule of ${at(agent)} for ${RULE_SUBJECTS[rule.kind]} ${happened}.`,
    to: [rule.createdById, agent.id],
    targetId: agent.id,
    data: { ruleId: rule.id },
  })
}

/** Returns the rule that the agent has already, if it has the same. */
export async function createRule(
  step: SqlCallerStep,
  terms: RuleTerms & Pick<PermissionRule, 'agentId' | 'senderId'>,
): Promise<PermissionRule> {
  const { tx, now, caller } = step
  const same = await tx.permissionRule.findFirst({ where: { ...terms, withdrawnAt: null } })
  if (same) return same
  const standing = { agentId: terms.agentId, withdrawnAt: null }
  if ((await tx.permissionRule.count({ where: standing })) >= MOST_RULES) {
    const message = `The agent has ${MOST_RULES} standing rules. Withdraw one first with permissionRuleWithdraw.`
    throw new Refusal('LIMIT_REACHED', message)
  }
  const data = { ...terms, createdById: caller.id, createdAt: now }
  const rule = await tx.permissionRule.create({ data })
  await announceRule(step, rule)
  return rule
}

/** Returns false if it had been withdrawn already. */
export async function withdrawRule(step: SqlStep, id: string): Promise<boolean> {
  const [rule] = await step.tx.permissionRule.updateManyAndReturn({
    where: { id, withdrawnAt: null },
    data: { withdrawnAt: step.now },
  })
  if (rule) await announceRule(step, rule)
  return rule !== undefined
}
