import type { Message } from '../../platform/database/models.js'
import { isAgent, rootOf } from '../authority/identity/actors.js'
import { agentUpdate, requireEditorOf } from '../authority/identity/agent-update.js'
import { credentialIssue, requireManagerOf } from '../authority/identity/credential-issue.js'
import { memberUpdate } from '../authority/identity/member-update.js'
import { action, type Facts, onlyIf, viewerActionsOf } from '../authority/viewer-actions.js'
import { wakeLimitSet } from '../inbox/wake-limit-commands.js'
import type { ActorRow, AgentRow, Caller } from '../kernel/caller.js'
import type { Context } from '../kernel/graphql/context.js'
import { find } from '../kernel/graphql/entities.js'
import { budgetSet, hasBudget } from '../runs/budgets/set.js'
import {
  actorReinstate,
  actorSuspend,
  refuseIfSuspended,
  refuseSelf,
  requireSuspended,
} from './moderation/suspend.js'
import { messageRedact, type SentMessage } from './redaction/message-redact.js'
import { textRedact } from './redaction/text-redact.js'

// The actions on actors and messages are declared here, because they include moderation and redaction.

interface ActorFacts extends Facts {
  actor: ActorRow
  /** The agent that a worker counts as. Anyone else is their own root. */
  root: ActorRow
}

async function loadActorFacts(context: Context, actor: ActorRow): Promise<ActorFacts | null> {
  const root = actor.worker ? await find(context, 'Actor', rootOf(actor)) : actor
  return root && { links: {}, actor, root }
}

function theActor({ actor }: ActorFacts): ActorRow {
  return actor
}

function asAgent(actor: ActorRow): AgentRow {
  onlyIf(isAgent(actor))
  return actor
}

function anotherActor({ actor }: ActorFacts, caller: Caller): ActorRow {
  refuseSelf(actor, caller)
  return actor
}

viewerActionsOf('Actor', loadActorFacts, [
  action(memberUpdate, ({ actor }: ActorFacts, caller) => {
    onlyIf(actor.id === caller.id)
    return {}
  }),
  action(
    agentUpdate,
    ({ actor }: ActorFacts) => asAgent(actor),
    ({ actor }, { caller }) => requireEditorOf(asAgent(actor), caller),
  ),
  action(credentialIssue, theActor, ({ actor }, { caller }) => {
    onlyIf(actor.kind !== 'CHAT_GUEST')
    requireManagerOf(actor, caller)
  }),
  action(wakeLimitSet, ({ root }: ActorFacts) => asAgent(root)),
  action(
    budgetSet,
    ({ actor }: ActorFacts) => asAgent(actor),
    ({ actor }) => onlyIf(hasBudget(asAgent(actor))),
  ),
  action(textRedact, ({ actor }: ActorFacts) => ({ actor })),
  action(actorSuspend, anotherActor, ({ actor }) => refuseIfSuspended(actor)),
  action(actorReinstate, anotherActor, ({ actor }) => requireSuspended(actor)),
])

interface MessageFacts extends Facts {
  message: SentMessage
}

async function loadMessageFacts(context: Context, row: Message): Promise<MessageFacts | null> {
  const sender = await find(context, 'Actor', row.senderId)
  const party = row.partyId ? { id: row.partyId } : undefined
  return sender && { links: { party }, message: { ...row, sender } }
}

viewerActionsOf('Message', loadMessageFacts, [
  action(
    messageRedact,
    ({ message }: MessageFacts) => ({ message }),
    ({ message }) => onlyIf(!message.redactedAt),
  ),
])
