import { z } from 'zod'
import { DAY, later } from '../../../platform/clock.js'
import { lockExclusive } from '../../../platform/database/locks.js'
import { ChatWakePath } from '../../../platform/database/models.js'
import { quoted } from '../../../platform/text.js'
import { askMembersAbout } from '../../authority/approvals/request-token.js'
import { at, keeperOf, requireActor, requireAgent } from '../../authority/identity/actors.js'
import { lockToChangeAuthority } from '../../authority/identity/authority-locks.js'
import { createCredential } from '../../authority/identity/credentials.js'
import type { ActorRow } from '../../kernel/caller.js'
import { openCommand, sqlCommand } from '../../kernel/command.js'
import { decide } from '../../kernel/deciding/decide.js'
import { returns } from '../../kernel/graphql/payload.js'
import { omittable, reference } from '../../kernel/input.js'
import { requireById } from '../../kernel/references.js'
import { notFound, Refusal } from '../../kernel/refusal.js'
import type { SqlCallerStep } from '../../kernel/step.js'
import { issueCode, redeemCode, returnsCode } from './codes.js'
import { endLink, linksOf } from './links.js'

/** A link's credential has no token that could leak, so it lasts until it is ended. */
const LINK_LIFE = 36_500 * DAY

/** Returns the actor to link, which is the caller or an agent that the caller answers for. */
async function requireLinkable(
  { tx, caller }: SqlCallerStep,
  id: string | undefined,
): Promise<ActorRow> {
  if (id === undefined) return caller
  const agent = await requireAgent(tx, id, 'agentId')
  if (keeperOf(agent) === caller.id && !agent.worker) return agent
  const message =
    "Only an agent's owner or sponsor can link it to a bot, and never a worker. Name an agent of your own."
  throw new Refusal('FORBIDDEN', message, 'agentId')
}

sqlCommand({
  name: 'chatLinkCodeCreate',
  description:
    'Makes a code to type as `/teamroom link CODE`, best in the direct chat with the bot. Whoever types it then acts as you from the chat. For an agent that is itself a bot in the group, link yourself first, and type `/teamroom link CODE @bot` there.',
  secret: true,
  by: 'member',
  input: z
    .object({
      agentId: omittable(reference).describe(
        'An agent that you own or sponsor, to link instead of you.',
      ),
      wakePath: omittable(z.enum(ChatWakePath).meta({ graphqlType: 'ChatWakePath' })).describe(
        'With `agentId`: how it is woken.',
      ),
    })
    .refine(({ agentId, wakePath }) => !agentId === !wakePath, {
      path: ['wakePath'],
      error: 'must be given with agentId, and only then',
    }),
  async lock(step, { agentId }) {
    const actor = await requireLinkable(step, agentId)
    step.commandLog.about({ type: 'actor', id: actor.id, code: at(actor) }, { targetId: actor.id })
    return actor
  },
  run(act, { wakePath = null }, actor) {
    const purpose = `link ${at(actor)} to a chat identity`
    const terms = { kind: 'LINK', subjectId: actor.id, wakePath } as const
    return decide(act, (step) => issueCode(step, terms, purpose))
  },
  payload: returnsCode,
})

const chatUser = z.object({ openId: z.string(), name: z.string() })
const linkRequest = z.object({
  codeHash: z.string(),
  appId: z.string(),
  typist: chatUser,
  bot: chatUser.optional(),
})

/** Anyone in the group can read the code, so it takes its issuer to say which bot is meant. */
async function checkBot(
  { tx, caller }: SqlCallerStep,
  { appId, typist, bot }: z.output<typeof linkRequest>,
): Promise<void> {
  if (!bot) {
    throw new Refusal(
      'INVALID_INPUT',
      'That code is for a bot. Mention it: /teamroom link CODE @bot',
    )
  }
  if (
    (await tx.chatIdentity.count({
      where: { appId, openId: typist.openId, actorId: caller.id },
    })) === 0
  ) {
    throw new Refusal(
      'FORBIDDEN',
      'A code for a bot must be typed by the member who made it, once they are linked themselves.',
    )
  }
  const known = await tx.chatIdentity.findFirst({ where: { appId, openId: bot.openId } })
  if (known && !known.isBot)
    throw new Refusal('INVALID_INPUT', `${quoted(bot.name)} is no bot. Mention the bot itself.`)
  if (known?.actorId && keeperOf(await requireActor(tx, known.actorId, 'code')) !== caller.id) {
    throw new Refusal(
      'FORBIDDEN',
      `${quoted(bot.name)} is linked to someone else's agent. Ask them to unlink it first.`,
    )
  }
}

/**
 * Ends the links that the new one replaces. An identity has one actor, and an actor has one
 * identity in each app.
 */
async function endEarlierLinks(
  step: SqlCallerStep,
  appId: string,
  openId: string,
  actorId: string,
): Promise<void> {
  const { tx } = step
  const earlier = await tx.chatIdentity.findMany({
    where: { appId, OR: [{ openId }, { actorId }] },
  })
  for (const link of earlier) {
    if (!link.actorId) continue
    await lockToChangeAuthority(tx, link.actorId)
    await endLink(step, await requireActor(tx, link.actorId, 'code'), link)
  }
}

/** It has no mutation, since only the bridge can know who typed a code. */
export const chatLink = openCommand({
  name: 'chatLink',
  by: 'bridge',
  input: linkRequest,
  async run(step, request) {
    const { tx, now, commandLog } = step
    const { code, issuer } = await redeemCode(step, request.codeHash, 'LINK')
    const isBot = code.wakePath !== null
    const actor = await requireLinkable(issuer, isBot ? code.subjectId : undefined)
    const { openId, name } = request.bot ?? request.typist
    const { appId } = request
    await lockToChangeAuthority(tx, actor.id)
    await lockExclusive(tx, `chat identity ${appId} ${openId}`)
    if (isBot) await checkBot(issuer, request)
    else if (request.bot) {
      throw new Refusal('INVALID_INPUT', 'That code links whoever types it, so mention nobody.')
    }
    await endEarlierLinks(issuer, appId, openId, actor.id)

    // The token and its secret are thrown away, so only the bridge can act under this credential.
    const { credential } = await createCredential(step, actor, {
      label: 'Chat link',
      issuedById: isBot ? issuer.caller.id : undefined,
      expiresAt: later(now, LINK_LIFE),
    })
    if (isBot) await askMembersAbout(step, actor, [credential])
    const link = {
      name,
      isBot,
      actorId: actor.id,
      credentialId: credential.id,
      madeWithId: code.credentialId,
      wakePath: code.wakePath,
      linkedAt: now,
    }
    const { id } = await tx.chatIdentity.upsert({
      where: { appId_openId: { appId, openId } },
      create: { appId, openId, ...link },
      update: link,
    })
    commandLog.about({ type: 'chat link', id, code: at(actor) }, { targetId: actor.id })
    commandLog.emit({
      kind: 'CHAT_LINKED',
      summary: `${at(actor)} was linked to ${quoted(name)} in a chat.`,
      to: [actor.id, keeperOf(actor)],
    })
    return { name, handle: actor.handle }
  },
})

sqlCommand({
  name: 'chatUnlink',
  description:
    "Ends a chat link, your own or your agent's. That identity is a chat guest from then on.",
  by: 'actor',
  forRuns: false,
  locksCallerOut: true,
  input: z.object({ id: reference.describe("The link's id.") }),
  async lock({ tx, caller, commandLog }, { id }) {
    const mine = await linksOf(tx, caller)
    const { actorId } = await requireById('chat link', ['id', id], (where) =>
      tx.chatIdentity.findFirst({ where: { AND: [where, mine] } }),
    )
    const actor = await requireActor(tx, actorId ?? id, 'id')
    commandLog.about({ type: 'chat link', id, code: at(actor) }, { targetId: actor.id })
    await lockToChangeAuthority(tx, actor.id)
    const link = await tx.chatIdentity.findFirst({ where: { id, actorId } })
    if (!link) throw notFound('chat link', 'id')
    return { actor, link }
  },
  async run(act, _input, { actor, link }) {
    await endLink(act, actor, link)
    return { actor: actor.id }
  },
  payload: { actor: returns.entity('Actor', 'Whose link it was.') },
})
