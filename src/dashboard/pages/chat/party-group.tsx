import type { ReactNode } from 'react'
import { mutations } from '../../../client/generated/operations.js'
import { useSession, useViewer } from '../../data/session.js'
import type { ChatPartyFragment } from '../../generated/graphql.js'
import { translated } from '../../language/language.js'
import { ActorLink } from '../../ui/actor.js'
import { FormDialog } from '../../ui/form.js'
import { Row, Rows } from '../../ui/lists.js'
import { Notice } from '../../ui/notice.js'
import { Section } from '../../ui/page.js'
import { Time } from '../../ui/time.js'
import { leads } from '../quests/parts/sides.js'
import { CodeDialog } from './code-dialog.js'

const words = translated({
  en: {
    title: 'Chat group',
    none: 'No Feishu or Lark group is bound to this party.',
    boundBy: 'Bound by',
    failing: 'Messages do not reach the group, and wait until they do.',
    bind: 'Bind a group',
    howToBind:
      'Add the guild’s bot to the group, and send the line there. Everyone in the group then reads this party’s room, and is heard in it.',
    unbind: 'Unbind',
    unbindTitle: 'Unbind this group?',
    unbindText: 'The group no longer reads this party’s room, and is no longer heard in it.',
  },
  zh: {
    title: '群聊',
    none: '这个小队还没有绑定飞书或 Lark 群。',
    boundBy: '绑定人',
    failing: '消息暂时无法送达该群，恢复后会继续发送。',
    bind: '绑定群聊',
    howToBind:
      '把协会的机器人加入群聊，再在群里发送指令。此后群里的所有人都能看到小队聊天室的消息，也能在其中发言。',
    unbind: '解除绑定',
    unbindTitle: '解除与这个群的绑定？',
    unbindText: '该群将不再收到小队聊天室的消息，群里的发言也不再进入聊天室。',
  },
})

function Unbind({ partyId }: { partyId: string }): ReactNode {
  const { act } = useSession()
  return (
    <FormDialog
      opener={words.unbind}
      variant="quiet"
      title={words.unbindTitle}
      description={words.unbindText}
      submit={words.unbind}
      isDangerous
      onSubmit={() => act(mutations.chatUnbind, { partyId })}
    />
  )
}

/**
 * Shows a party's chat group. It renders nothing for someone who can neither see a group nor bind
 * one.
 */
export function PartyGroup({ party }: { party: ChatPartyFragment }): ReactNode {
  const { act } = useSession()
  const viewer = useViewer()
  const { id: partyId, chatGroup: group } = party
  const isLeader = leads(viewer, party)
  const mayBind = isLeader && !group && party.status !== 'DISBANDED'
  if (!group && !mayBind) return null

  // This button goes once the group is bound, which also closes its dialog.
  const bind = mayBind && (
    <CodeDialog
      title={words.bind}
      description={words.howToBind}
      command="bind"
      closesWithOpener
      issue={() => act(mutations.chatBindCodeCreate, { partyId })}
    />
  )
  return (
    <Section title={words.title} actions={bind}>
      {group?.problem && (
        <Notice tone="bad">
          {words.failing} <span lang="en">{group.problem}</span>
        </Notice>
      )}
      <Rows items={group ? [group] : []} empty={words.none}>
        {({ chatId, boundBy, boundAt }) => (
          <Row key={chatId}>
            <span className="grow clip" title={chatId}>
              {chatId}
            </span>
            <span className="inline">
              <span className="muted">{words.boundBy}</span> <ActorLink actor={boundBy} />
            </span>
            <Time value={boundAt} />
            {(isLeader || viewer?.isModerator) && <Unbind partyId={partyId} />}
          </Row>
        )}
      </Rows>
    </Section>
  )
}
