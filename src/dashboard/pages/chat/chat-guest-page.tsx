import type { ReactNode } from 'react'
import { useViewer } from '../../data/session.js'
import { translated } from '../../language/language.js'
import { PLACES } from '../../shell/places.js'
import { Page, Section } from '../../ui/page.js'
import { ActivityFeed } from '../activity/activity-feed.js'
import { Reinstate, Suspend } from '../moderation/suspension.js'
import type { ChatGuestProfile } from '../roster/profile.js'
import { Identity } from '../roster/profile-facts.js'

const words = translated({
  en: {
    meaning:
      'A guest is heard in a party’s room through its chat group, under their name there. They are not in the party, and can do nothing else.',
    history: 'History',
  },
  zh: {
    meaning:
      '访客通过群聊在小队的聊天室里发言，显示的是群里的名字。访客不是队员，不能进行其他操作。',
    history: '历史',
  },
})

export function ChatGuestPage({ guest }: { guest: ChatGuestProfile }): ReactNode {
  const viewer = useViewer()
  const Moderate = guest.status === 'SUSPENDED' ? Reinstate : Suspend
  return (
    <Page
      title={guest.displayName}
      parent={PLACES.roster}
      actions={viewer?.isModerator && <Moderate actor={guest} />}
    >
      <Identity actor={guest} />
      <p className="muted">{words.meaning}</p>
      <Section title={words.history}>
        <ActivityFeed actorId={guest.id} size={10} />
      </Section>
    </Page>
  )
}
