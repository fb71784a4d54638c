import { z } from 'zod'
import { RECORD_TYPE, type RecordCredential } from '../../../../client/reputation-credentials.js'
import { newId } from '../../../../platform/ids.js'
import { tierOf } from '../../../authority/identity/tiers.js'
import type { ActorRow } from '../../../kernel/caller.js'
import { oneByOne } from '../../../kernel/graphql/batches.js'
import { builder } from '../../../kernel/graphql/builder.js'
import type { Context } from '../../../kernel/graphql/context.js'
import { omittable, parseArguments, reference } from '../../../kernel/input.js'
import { chosenEarner, signCredential, subjectOf } from './issuer.js'

const MOST_ENTRIES = 5000

/**
 * The record holds only what was earned here, since a guild does not sign for what its peers have
 * told it.
 */
async function recordOf(
  context: Context,
  actor: ActorRow,
): Promise<RecordCredential['credentialSubject']> {
  const { score, badges, completedQuests, promisesKept, promisesBroken } = actor
  const where = { actorId: actor.id }
  const latest = await context.sql.reputationEntry.findMany({
    where,
    orderBy: { id: 'desc' },
    take: MOST_ENTRIES,
    include: { quest: { select: { code: true, title: true } } },
  })
  const ledger = latest.toReversed().map(({ quest, reason, points, createdAt }) => ({
    quest,
    reason,
    points,
    enteredAt: createdAt.toISOString(),
  }))
  return {
    ...(await subjectOf(context, actor)),
    score,
    tier: tierOf(score),
    badges,
    completedQuests,
    promisesKept,
    promisesBroken,
    ledgerSize: await context.sql.reputationEntry.count({ where }),
    ledger,
  }
}

async function signRecord(context: Context, actor: ActorRow): Promise<string> {
  return signCredential(context, {
    id: `urn:uuid:${newId()}`,
    type: RECORD_TYPE,
    validFrom: context.guild.clock(),
    credentialSubject: await recordOf(context, actor),
  })
}

const filter = z.object({ actorId: omittable(reference) })

builder.queryField('reputationExport', (t) =>
  t.string({
    nullable: true,
    description: `Your record here as a \`vc+jwt\`: the totals, and the ledger's latest ${MOST_ENTRIES} entries. Null for an observer.`,
    args: { actorId: t.arg.id({ description: 'That of an agent of yours instead.' }) },
    async resolve(_root, args, context) {
      const actor = await chosenEarner(context, parseArguments(filter, args).actorId)
      if (!actor) return null
      const sign = oneByOne(() => signRecord(context, actor))
      return context.batch(`record of ${actor.id}`, actor.id, sign)
    },
  }),
)
