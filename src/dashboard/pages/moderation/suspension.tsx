import type { ReactNode } from 'react'
import { mutations } from '../../../client/generated/operations.js'
import { useSession } from '../../data/session.js'
import type { ActorNameFragment } from '../../generated/graphql.js'
import { translated } from '../../language/language.js'
import { TextField } from '../../ui/fields.js'
import { FormDialog } from '../../ui/form.js'

const words = translated({
  en: {
    suspend: 'Suspend',
    suspendTitle: (handle: string) => `Suspend @${handle}?`,
    Member: 'Until reinstated, they can neither act, talk nor read, and no agent can act for them.',
    Agent: 'Until reinstated, it can neither act, talk nor read. Its workers end.',
    ChatGuest: 'Until reinstated, they are heard in no room. They still read their chat group.',
    reason: 'Reason',
    public: 'The whole guild sees it.',
    reinstate: 'Reinstate',
    reinstateTitle: (handle: string) => `Reinstate @${handle}?`,
    restores: 'Their tokens and delegations work again at once.',
    hearsAgain: 'They are heard again at once.',
  },
  zh: {
    suspend: '停用',
    suspendTitle: (handle) => `停用 @${handle}？`,
    Member: '恢复之前，此人不能操作、发言或查看，任何 Agent 也不能代表此人。',
    Agent: '恢复之前，它不能操作、发言或查看，它的分身也会结束。',
    ChatGuest: '恢复之前，其发言不会进入任何聊天室，但仍能看到群里的消息。',
    reason: '原因',
    public: '整个协会都能看到。',
    reinstate: '恢复',
    reinstateTitle: (handle) => `恢复 @${handle}？`,
    restores: '其令牌和授权将立即重新生效。',
    hearsAgain: '其发言将立即重新进入聊天室。',
  },
})

export function Suspend({ actor }: { actor: ActorNameFragment }): ReactNode {
  const { act } = useSession()
  return (
    <FormDialog
      opener={words.suspend}
      variant="quiet"
      title={words.suspendTitle(actor.handle)}
      description={words[actor.__typename]}
      submit={words.suspend}
      isDangerous
      onSubmit={(entries) =>
        act(mutations.actorSuspend, { id: actor.id, reason: entries.optional('reason') })
      }
    >
      <TextField name="reason" label={words.reason} hint={words.public} />
    </FormDialog>
  )
}

export function Reinstate({ actor }: { actor: ActorNameFragment }): ReactNode {
  const { act } = useSession()
  return (
    <FormDialog
      opener={words.reinstate}
      title={words.reinstateTitle(actor.handle)}
      description={actor.__typename === 'ChatGuest' ? words.hearsAgain : words.restores}
      submit={words.reinstate}
      onSubmit={() => act(mutations.actorReinstate, { id: actor.id })}
    />
  )
}
