import type { Approval, PermissionRequest } from '../../../platform/database/models.js'
import { keeperOf } from '../../authority/identity/actors.js'
import { builder, enumType } from '../../kernel/graphql/builder.js'
import { byId, type Context, grouped } from '../../kernel/graphql/context.js'
import { link, loadsBy, optionalLink } from '../../kernel/graphql/entities.js'
import { pendingStatusAt } from '../../kernel/pending.js'
import type { RuleTerms } from './matching.js'
import { MOST_RULES, suggestedRule } from './rules.js'
import { KEPT_DAYS } from './sweeps.js'
import { detailOf } from './waiting-text.js'

const PermissionKind = enumType('PermissionKind', 'What a permission is for.', {
  EXECUTE: 'Running a command.',
  EDIT: 'Writing, moving or deleting files.',
  READ: 'Reading files.',
  FETCH: 'Fetching an address.',
  OTHER: 'Using another tool.',
  WAKE: 'Letting a stranger start a run that drives a model. Only the guild asks this.',
})

/**
 * Commands, paths and diffs are for the keeper, and for the agent's own token. A token that a
 * moderator has obtained does not read them, and nor does that of a run, which a stranger may steer.
 */
function readsPermissions({ me, viewer }: Context, agentId: string, keeperId: string): boolean {
  if (me?.id === keeperId) return true
  if (me?.id !== agentId || me.run) return false
  return (viewer?.credential.issuedById ?? keeperId) === keeperId
}

const PATTERN =
  "The command, the path, the address or the tool's name. For WAKE, a handle, or * for anyone."
const IS_PREFIX =
  'Whether it also allows the command with plain arguments, what is in the folder and not hidden, or the pages under the address.'
const DIRECTORY = 'The one folder in which the command may run.'

const PermissionRuleTerms = builder.objectRef<RuleTerms>('PermissionRuleTerms').implement({
  description: 'What a standing rule would allow.',
  fields: (t) => ({
    kind: t.expose('kind', { type: PermissionKind, description: 'What sort of request.' }),
    pattern: t.exposeString('pattern', { description: PATTERN }),
    isPrefix: t.exposeBoolean('isPrefix', { description: IS_PREFIX }),
    directory: t.exposeString('directory', { nullable: true, description: DIRECTORY }),
  }),
})

loadsBy('PermissionRule', async (context, ids) => {
  const rules = await context.sql.permissionRule.findMany({ where: { id: { in: ids } } })
  return rules.filter((rule) => readsPermissions(context, rule.agentId, rule.createdById))
})

builder.objectType('PermissionRule', {
  description:
    'Something that an agent may do without asking. Seen by it, and its owner or sponsor.',
  interfaces: ['Node'],
  fields: (t) => ({
    agent: link(t, 'Agent', (rule) => rule.agentId, 'Whom it allows.'),
    kind: t.expose('kind', { type: PermissionKind, description: 'What sort of request.' }),
    pattern: t.exposeString('pattern', { description: PATTERN }),
    isPrefix: t.exposeBoolean('isPrefix', { description: IS_PREFIX }),
    directory: t.exposeString('directory', { nullable: true, description: DIRECTORY }),
    createdBy: link(t, 'Member', (rule) => rule.createdById, 'Who set it.'),
    createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When it was set.' }),
    lastUsedAt: t.expose('lastUsedAt', {
      type: 'DateTime',
      nullable: true,
      description: 'When it last allowed something.',
    }),
    withdrawnAt: t.expose('withdrawnAt', {
      type: 'DateTime',
      nullable: true,
      description: 'When it was withdrawn.',
    }),
  }),
})

builder.objectField('Agent', 'permissionRules', (t) =>
  t.field({
    type: ['PermissionRule'],
    description: `Its standing rules, oldest first and ${MOST_RULES} at most. Empty unless you are the agent, or its owner or sponsor.`,
    async resolve(agent, _args, context) {
      const keeperId = keeperOf(agent)
      if (!keeperId || !readsPermissions(context, agent.id, keeperId)) return []
      const rules = await context.batch('Agent.permissionRules', agent.id, async (ids) => {
        const where = { agentId: { in: ids }, withdrawnAt: null }
        const all = await context.sql.permissionRule.findMany({ where, orderBy: { id: 'asc' } })
        return grouped(all, ({ agentId }) => agentId)
      })
      return rules ?? []
    },
  }),
)

type Asked = PermissionRequest & { approval: Approval }

const PermissionRequestType = builder.objectRef<Asked>('PermissionRequest').implement({
  description:
    'Exactly what is asked. Tokens are scrubbed from it, and invisible characters are spelt out, as in <U+202E>.',
  fields: (t) => ({
    kind: t.expose('kind', { type: PermissionKind, description: 'What sort of thing.' }),
    title: t.exposeString('title', {
      description: "The agent's own words for it. Go by `targets` and `detail`.",
    }),
    targets: t.exposeStringList('targets', {
      description: "The command, the paths, the address, the tool's name or the stranger's handle.",
    }),
    directory: t.exposeString('directory', {
      nullable: true,
      description: 'The folder in which it would happen.',
    }),
    detail: t.string({
      nullable: true,
      resolve(request, _args, context) {
        if (request.kind === 'WAKE') context.budget?.countLookUp()
        return detailOf(context.sql, request)
      },
      description:
        "The diff or the tool's input, unless a rule allowed it at once. For WAKE, what the stranger sent.",
    }),
    agent: link(t, 'Agent', ({ approval }) => approval.agentId, 'The agent that it concerns.'),
    run: optionalLink(t, 'Run', (request) => request.runId, 'The run that asked.'),
    sender: optionalLink(t, 'Actor', (request) => request.senderId, 'For WAKE, the stranger.'),
    suggestedRule: t.field({
      type: PermissionRuleTerms,
      nullable: true,
      description: 'The rule that `approvalGrant(always: true)` makes. Null if no narrow one fits.',
      resolve: suggestedRule,
    }),
    rule: optionalLink(
      t,
      'PermissionRule',
      (request) => request.ruleId,
      'The standing rule that allowed it, or that its answer made.',
    ),
    viewerCanDecide: t.boolean({
      description: 'Whether it waits for your answer.',
      resolve: ({ approval }, _args, { me, guild }) =>
        me?.id === approval.memberId && pendingStatusAt(approval, guild.clock()) === 'PENDING',
    }),
  }),
})

builder.objectField('Approval', 'permission', (t) =>
  t.field({
    type: PermissionRequestType,
    nullable: true,
    description: `For a PERMISSION, exactly what is asked. It is for the agent and its owner or sponsor, and is kept for ${KEPT_DAYS} days.`,
    async resolve(approval, _args, context) {
      const { id, kind, agentId, memberId } = approval
      if (kind !== 'PERMISSION' || !readsPermissions(context, agentId, memberId)) return null
      const request = await context.batch('Approval.permission', id, async (ids) =>
        byId(await context.sql.permissionRequest.findMany({ where: { id: { in: ids } } })),
      )
      return request && { ...request, approval }
    },
  }),
)
