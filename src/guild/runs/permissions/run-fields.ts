import type { Run } from '../../../platform/database/models.js'
import { isRunLive } from '../../authority/identity/run-tokens.js'
import { builder } from '../../kernel/graphql/builder.js'
import { type Context, grouped } from '../../kernel/graphql/context.js'
import { findAll } from '../../kernel/graphql/entities.js'
import { wherePending } from '../../kernel/pending.js'

async function waitingIds(context: Context, run: Run): Promise<string[]> {
  const now = context.guild.clock()
  if (!isRunLive(run, now)) return []
  const requests = await context.batch('Run.pendingApprovals', run.id, async (runIds) => {
    const waiting = await context.sql.permissionRequest.findMany({
      where: { runId: { in: runIds }, approval: wherePending(now) },
      select: { id: true, runId: true },
      orderBy: { id: 'asc' },
    })
    return grouped(waiting, ({ runId }) => runId ?? '')
  })
  return (requests ?? []).map(({ id }) => id)
}

builder.objectFields('Run', (t) => ({
  waitsForPermission: t.boolean({
    description: "Whether it waits for an answer from the agent's owner or sponsor.",
    resolve: async (run, _args, context) => (await waitingIds(context, run)).length > 0,
  }),
  pendingApprovals: t.field({
    type: ['Approval'],
    description: 'What it waits for. Empty unless you are the agent, or its owner or sponsor.',
    resolve: async (run, _args, context) =>
      findAll(context, 'Approval', await waitingIds(context, run)),
  }),
}))
