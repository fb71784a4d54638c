import { z } from 'zod'
import * as models from '../../../platform/database/models.js'
import { builder, enumType } from '../../kernel/graphql/builder.js'
import { connectionOf, pageArgs } from '../../kernel/graphql/connections.js'
import { link, loadsBy, lookup, optionalLink } from '../../kernel/graphql/entities.js'
import { BY_ID, windowOf } from '../../kernel/graphql/paging.js'
import { omittable, parseArguments, reference } from '../../kernel/input.js'
import { pendingStatusAt, wherePendingStatus } from '../../kernel/pending.js'
import { requireById } from '../../kernel/references.js'
import { actorIdFor } from '../identity/actors.js'
import { approvalsVisibleTo } from './approvals.js'
import { ApprovalCause } from './cause-types.js'
import { errorOfApproval } from './outcome.js'
import { APPROVAL_HOURS } from './request.js'

const ApprovalConnection = connectionOf('Approval')

const ApprovalKind = enumType('ApprovalKind', 'What an agent asks for.', {
  ACT: 'One act, which runs as the agent if it is granted.',
  SCOPES: 'More scopes for its delegation.',
  TOKEN: 'That a token of the agent, which someone else obtained, may act and read for the member.',
  PERMISSION:
    "Something on its keeper's machine: a command, an edit, or a run for a stranger. `permission` says exactly what.",
})

const ApprovalStatus = enumType('ApprovalStatus', 'Where an approval stands.', {
  PENDING: 'It waits for the member.',
  GRANTED: 'The member agreed, and it was done.',
  DENIED: 'The member said no.',
  FAILED: 'It could no longer be done. `error` says why.',
  EXPIRED: `Nobody decided by \`expiresAt\`, which is ${APPROVAL_HOURS} hours after it was asked at most.`,
})

const resultLinks = z
  .object({ quest: z.string().optional(), task: z.string().optional() })
  .nullable()

loadsBy('Approval', ({ sql, me }, ids) =>
  sql.approval.findMany({ where: { AND: [{ id: { in: ids } }, approvalsVisibleTo(me)] } }),
)

builder.objectType('Approval', {
  description:
    'Something that an agent asked its member for. Seen by the two and, unless it is a PERMISSION, by moderators.',
  interfaces: ['Node'],
  fields: (t) => ({
    kind: t.expose('kind', { type: ApprovalKind, description: 'What is asked for.' }),
    status: t.field({
      type: ApprovalStatus,
      description: 'Where it stands.',
      resolve: (approval, _args, { guild }) => pendingStatusAt(approval, guild.clock()),
    }),
    summary: t.exposeString('summary', { description: 'The act in plain words.' }),
    reason: t.exposeString('reason', {
      description: 'Why the member is asked, in English. `cause` says it for programs.',
    }),
    action: t.exposeString('action', {
      description: 'The mutation that would run. For a PERMISSION, the one that asked.',
    }),
    arguments: t.string({
      description: 'Exactly what it would run with, as JSON. For a PERMISSION, read `permission`.',
      resolve: (approval) => JSON.stringify(approval.arguments),
    }),
    delegation: optionalLink(
      t,
      'Delegation',
      (approval) => approval.delegationId,
      'Under which it is asked. Null for a PERMISSION.',
    ),
    requester: link(
      t,
      'Agent',
      (approval) => approval.requesterId,
      'The agent or worker that asked.',
    ),
    note: t.exposeString('note', {
      nullable: true,
      description: 'What the member said in deciding.',
    }),
    error: t.field({
      type: 'UserError',
      nullable: true,
      description: 'Why it was not done, once it is DENIED, FAILED or EXPIRED.',
      resolve(approval, _args, { guild }) {
        const error = errorOfApproval(approval, guild.clock())
        return error?.code === 'APPROVAL_REQUIRED' ? null : error
      },
    }),
    quest: optionalLink(
      t,
      'Quest',
      (approval) => resultLinks.parse(approval.result)?.quest,
      'The quest that the granted act made or changed.',
    ),
    task: optionalLink(
      t,
      'Task',
      (approval) => resultLinks.parse(approval.result)?.task,
      'The task that the granted act made or changed.',
    ),
    createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When it was asked.' }),
    expiresAt: t.expose('expiresAt', {
      type: 'DateTime',
      description: 'Until when it can be decided.',
    }),
    decidedAt: t.expose('decidedAt', {
      type: 'DateTime',
      nullable: true,
      description: 'When it was settled.',
    }),
  }),
})

const filter = z.object({
  status: omittable(z.array(z.enum(models.ApprovalStatus))),
  cause: omittable(z.array(z.enum(models.ApprovalCause))),
  memberId: omittable(reference),
  agentId: omittable(reference),
  delegationId: omittable(reference),
})

lookup('approval', 'Approval', 'Its id.')

builder.queryField('approvals', (t) =>
  t.field({
    type: ApprovalConnection,
    description:
      "What you have asked, or been asked. A moderator sees everyone's, except for permission requests.",
    args: {
      status: t.arg({ type: [ApprovalStatus], description: 'Only those in one of these states.' }),
      cause: t.arg({ type: [ApprovalCause], description: 'Only those with one of these causes.' }),
      memberId: t.arg.id({ description: 'Only those that this member is to decide.' }),
      agentId: t.arg.id({ description: 'Only those of this agent and its workers.' }),
      delegationId: t.arg.id({ description: 'Only those under this delegation.' }),
      ...pageArgs(t.arg),
    },
    async resolve(_root, args, { sql, me, guild }) {
      const { status, cause, memberId, agentId, delegationId } = parseArguments(filter, args)
      const window = windowOf(BY_ID, args)
      if (delegationId) {
        await requireById('delegation', ['delegationId', delegationId], (where) =>
          sql.delegation.findUnique({ where }),
        )
      }
      const where = {
        delegationId,
        memberId: await actorIdFor(sql, memberId, 'memberId'),
        agentId: await actorIdFor(sql, agentId, 'agentId'),
        cause: cause && { in: cause },
        OR: status?.map((each) => wherePendingStatus(each, guild.clock())),
        // Prisma drops an empty OR that stands inside an AND, which would match everything.
        ...(status?.length === 0 && { id: { in: [] } }),
        AND: approvalsVisibleTo(me),
      }
      return window.toPage(await sql.approval.findMany(window.slice(where)))
    },
  }),
)
