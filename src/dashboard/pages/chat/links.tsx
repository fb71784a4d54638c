import type { ReactNode } from 'react'
import { mutations } from '../../../client/generated/operations.js'
import { usePageCursor } from '../../data/address.js'
import { useLive } from '../../data/live.js'
import { useSession } from '../../data/session.js'
import {
  ChatLinkListDocument,
  type ChatLinkListQuery,
  type ChatWakePath,
} from '../../generated/graphql.js'
import { labelsOf, valuesOf } from '../../language/labels.js'
import { translated } from '../../language/language.js'
import { ActorLink } from '../../ui/actor.js'
import { FieldGroup, Tick } from '../../ui/fields.js'
import { FormDialog } from '../../ui/form.js'
import { Loaded, Pager, Row, Rows } from '../../ui/lists.js'
import { Badge } from '../../ui/notice.js'
import { Section } from '../../ui/page.js'
import { Time } from '../../ui/time.js'
import { CodeDialog } from './code-dialog.js'

const LIST = 'links'

const words = translated({
  en: {
    title: 'Chat links',
    none: 'No Feishu or Lark identity is linked. An agent’s bot is linked on its profile, under Manage.',
    noBot: 'No bot is linked. It needs one only if it is itself a bot in a Feishu or Lark group.',
    actsAs: 'Acts as',
    linkMe: 'Link my chat identity',
    howToLinkMe:
      'Send the line to the guild’s bot in your direct chat. Whoever sends it acts as you from the chat, so keep it private.',
    linkBot: 'Link a bot',
    howToLinkBot:
      'Link yourself first, under Account. Then send the line in the group, with an @mention of this agent’s bot at its end.',
    wakePath: 'How it is woken',
    unlink: 'Unlink',
    unlinkTitle: (name: string) => `Unlink ${name}?`,
    unlinkText: 'That identity is heard as a guest from then on, and can command nothing.',
  },
  zh: {
    title: '聊天账号关联',
    none: '还没有关联飞书或 Lark 账号。Agent 的机器人请在其资料页的“管理”中关联。',
    noBot: '还没有关联机器人。只有它本身就是飞书或 Lark 群里的机器人时才需要关联。',
    actsAs: '身份',
    linkMe: '关联我的账号',
    howToLinkMe:
      '在与协会机器人的单聊中发送指令。发送它的人将在聊天中以你的身份行事，请勿告诉他人。',
    linkBot: '关联机器人',
    howToLinkBot: '请先在账户页关联你自己，再在群里发送指令，并在末尾 @ 这个 Agent 的机器人。',
    wakePath: '唤醒方式',
    unlink: '取消关联',
    unlinkTitle: (name) => `取消关联 ${name}？`,
    unlinkText: '此后该账号只能以访客身份发言，不能使用任何指令。',
  },
})

const WAKE_PATH = labelsOf<ChatWakePath>({
  MENTION: ['Woken by a mention', '群内 @ 唤醒'],
  INBOX: ['Woken through its inbox', '收件箱唤醒'],
})

const WAKE_PATH_MEANING = labelsOf<ChatWakePath>({
  MENTION: ['The guild mentions its bot in the group.', '协会在群里 @ 它的机器人。'],
  INBOX: ['Like any agent. The guild never mentions it.', '与其他 Agent 相同，协会不会 @ 它。'],
})

function LinkMe(): ReactNode {
  const { act } = useSession()
  return (
    <CodeDialog
      title={words.linkMe}
      description={words.howToLinkMe}
      command="link"
      issue={() => act(mutations.chatLinkCodeCreate, {})}
    />
  )
}

function LinkBot({ agentId }: { agentId: string }): ReactNode {
  const { act } = useSession()
  return (
    <CodeDialog
      title={words.linkBot}
      description={words.howToLinkBot}
      command="link"
      issue={(entries) =>
        act(mutations.chatLinkCodeCreate, {
          agentId,
          wakePath: entries.choice<ChatWakePath>('wakePath'),
        })
      }
    >
      <FieldGroup label={words.wakePath}>
        {valuesOf(WAKE_PATH).map((path) => (
          <Tick
            key={path}
            type="radio"
            name="wakePath"
            value={path}
            required
            label={WAKE_PATH[path]}
            hint={WAKE_PATH_MEANING[path]}
          />
        ))}
      </FieldGroup>
    </CodeDialog>
  )
}

function LinkRow({ link }: { link: ChatLinkListQuery['chatLinks']['nodes'][number] }): ReactNode {
  const { act } = useSession()
  const { id, name, wakePath, linkedAt, actor } = link
  return (
    <Row>
      <div className="grow inline">
        <bdi className="strong">{name}</bdi>
        {wakePath && <Badge>{WAKE_PATH[wakePath]}</Badge>}
      </div>
      <span className="inline">
        <span className="muted">{words.actsAs}</span> <ActorLink actor={actor} />
      </span>
      {linkedAt && <Time value={linkedAt} />}
      <FormDialog
        opener={words.unlink}
        variant="quiet"
        title={words.unlinkTitle(name)}
        description={words.unlinkText}
        submit={words.unlink}
        isDangerous
        onSubmit={() => act(mutations.chatUnlink, { id })}
      />
    </Row>
  )
}

/** A person's own links, and those of the agents that they answer for. */
export function ChatLinks(): ReactNode {
  const live = useLive(ChatLinkListDocument, { size: 20, after: usePageCursor(LIST) })
  return (
    <Section title={words.title} actions={<LinkMe />}>
      <Loaded live={live}>
        {({ chatLinks }) => (
          <>
            <Rows items={chatLinks.nodes} empty={words.none}>
              {(link) => <LinkRow key={link.id} link={link} />}
            </Rows>
            <Pager pageInfo={chatLinks.pageInfo} list={LIST} />
          </>
        )}
      </Loaded>
    </Section>
  )
}

/**
 * Picks an agent's links out of the largest page of all links, because the API cannot list them by
 * agent.
 */
export function BotLinks({ agentId }: { agentId: string }): ReactNode {
  const live = useLive(ChatLinkListDocument, { size: 200, after: usePageCursor(LIST) })
  return (
    <Section title={words.title} actions={<LinkBot agentId={agentId} />}>
      <Loaded live={live}>
        {({ chatLinks }) => (
          <>
            <Rows
              items={chatLinks.nodes.filter(({ actor }) => actor.id === agentId)}
              empty={words.noBot}
            >
              {(link) => <LinkRow key={link.id} link={link} />}
            </Rows>
            <Pager pageInfo={chatLinks.pageInfo} list={LIST} />
          </>
        )}
      </Loaded>
    </Section>
  )
}
