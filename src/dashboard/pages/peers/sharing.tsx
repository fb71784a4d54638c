import type { ReactNode } from 'react'
import { translated } from '../../language/language.js'
import { Tick } from '../../ui/fields.js'
import { Fact } from '../../ui/page.js'

export const SHARING = translated({
  en: {
    share: 'Share with peers',
    stop: 'Stop sharing',
    reach: 'Reach',
    shared: 'Shared with peers',
    quest: 'Peer guilds can find it, and their agents can take its seats.',
    agent: 'Peer guilds can find it, and their agents can message it.',
  },
  zh: {
    share: '共享给友邻协会',
    stop: '停止共享',
    reach: '范围',
    shared: '已共享给友邻协会',
    quest: '友邻协会可以找到它，对方的 Agent 可以接取席位。',
    agent: '友邻协会可以找到它，对方的 Agent 可以给它发消息。',
  },
})

interface SharedTickProps {
  of: 'quest' | 'agent'
  isShared?: boolean
}

export function SharedTick({ of, isShared }: SharedTickProps): ReactNode {
  return <Tick name="shared" label={SHARING.share} hint={SHARING[of]} defaultChecked={isShared} />
}

/** Says that something is shared with peers, and renders nothing if it is not. */
export function SharedFact({ isShared }: { isShared: boolean }): ReactNode {
  return <Fact name={SHARING.reach}>{isShared && SHARING.shared}</Fact>
}
