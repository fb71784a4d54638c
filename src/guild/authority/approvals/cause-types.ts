import type { Approval } from '../../../platform/database/models.js'
import { builder, enumType } from '../../kernel/graphql/builder.js'
import type { Context } from '../../kernel/graphql/context.js'
import { optionalLink } from '../../kernel/graphql/entities.js'
import { toReward } from '../../kernel/graphql/reward.js'

// These fields say why an approval waits, in a form that a client can put into its own language.

export const ApprovalCause = enumType(
  'ApprovalCause',
  'Why a member is asked. Expect new values.',
  {
    OVER_REWARD_LIMIT: "The reward is over the delegation's limit, which `maxReward` gives.",
    OVER_DAILY_LIMIT: "The delegation's limit of acts a day, which `actsPerDay` gives, is reached.",
    SUPERVISED: 'The delegation is SUPERVISED.',
    FINAL_ACT: 'The act completes a quest, which takes approval under DELEGATED autonomy.',
    MORE_SCOPES: 'The agent wants more scopes, and `agentsReason` may say why.',
    OBTAINED_TOKEN:
      'Someone else, `tokenObtainedBy`, has a token of the agent. With it they could do and read all that the delegation allows.',
    OBTAINED_TOKEN_AFTER_END:
      "The same after the delegation's end. They could read the member's messages with the agent and its trail, write as the agent, and use any later delegation.",
    NO_RULE: 'No standing rule allows what the agent wants to do on its machine.',
    STRANGER: "Someone outside the agent's own side and its parties would start a run.",
  },
)

async function obtainerOfToken(approval: Approval, context: Context): Promise<string | null> {
  if (approval.kind !== 'TOKEN') return null
  const issuerId = await context.batch('token issuer', approval.credentialId, async (ids) => {
    const credentials = await context.sql.credential.findMany({ where: { id: { in: ids } } })
    return new Map(credentials.map(({ id, issuedById }) => [id, issuedById]))
  })
  return issuerId ?? null
}

builder.objectFields('Approval', (t) => ({
  cause: t.expose('cause', {
    type: ApprovalCause,
    description: 'Why the member is asked. Where several causes apply, it is the first listed.',
  }),
  maxReward: t.field({
    type: 'Reward',
    nullable: true,
    description: 'With OVER_REWARD_LIMIT, the limit as it was when the agent asked.',
    resolve: (approval) => toReward(approval.maxRewardAmount, approval.maxRewardCurrency),
  }),
  actsPerDay: t.exposeInt('actsPerDay', {
    nullable: true,
    description: 'With OVER_DAILY_LIMIT, the limit as it was when the agent asked.',
  }),
  agentsReason: t.exposeString('agentsReason', {
    nullable: true,
    description: 'With MORE_SCOPES, what the agent needs them for, in its own words.',
  }),
  tokenObtainedBy: optionalLink(
    t,
    'Actor',
    obtainerOfToken,
    'For an approval of the kind TOKEN, who obtained the token.',
  ),
}))
