import type { ReactNode } from 'react'
import { mutations } from '../../../client/generated/operations.js'
import { useSession, useViewer } from '../../data/session.js'
import type { ActorNameFragment } from '../../generated/graphql.js'
import { translated } from '../../language/language.js'
import { FormDialog } from '../../ui/form.js'

const words = translated({
  en: {
    others: 'End all other tokens',
    all: 'End all tokens',
    yours:
      'Every other device, program and wall display of yours is signed out. This browser and your agents stay signed in.',
    theirs: (handle: string) =>
      `@${handle} is signed out everywhere, and needs a new link to get back in.`,
    follows:
      'Unused codes and invites end too, as do the webhooks, chat links and chat groups that were made with those tokens, even ones that have signed out. Do this after a leak, or when a device is lost.',
  },
  zh: {
    others: '作废其他所有令牌',
    all: '作废所有令牌',
    yours: '你的其他设备、程序和大屏展示都会退出登录。当前浏览器和你的 Agent 不受影响。',
    theirs: (handle) => `@${handle} 会在所有地方退出登录，需要新的链接才能再次登录。`,
    follows:
      '未使用的登录码和邀请码也会作废；用这些令牌（包括已退出登录的）创建的 Webhook、群聊关联和群聊绑定也会一并结束。令牌泄露或设备丢失时请这样做。',
  },
})

/** Ends all of the viewer's tokens except this browser's. A moderator can end all of another person's. */
export function EndTokens({ person }: { person: ActorNameFragment }): ReactNode {
  const { act } = useSession()
  const isViewer = useViewer()?.id === person.id
  const name = isViewer ? words.others : words.all
  return (
    <FormDialog
      opener={name}
      variant="danger"
      title={name}
      description={isViewer ? words.yours : words.theirs(person.handle)}
      submit={name}
      isDangerous
      onSubmit={() => act(mutations.credentialRevokeOthers, { actorId: person.id })}
    >
      <p>{words.follows}</p>
    </FormDialog>
  )
}
