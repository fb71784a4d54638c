import { Plus, X } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { useChoice, useParameter } from '../../data/address.js'
import { useViewer } from '../../data/session.js'
import { QUEST_STATUS, valuesOf } from '../../language/labels.js'
import { translated } from '../../language/language.js'
import { PLACES } from '../../shell/places.js'
import { Button, buttonClass } from '../../ui/button.js'
import { narrowed } from '../../ui/entries.js'
import { Filter, SearchBox } from '../../ui/fields.js'
import { Page } from '../../ui/page.js'
import { Board } from './board.js'
import { QuestList, QuestWithCode } from './quest-list.js'

const words = translated({
  en: {
    publish: 'Publish a quest',
    search: 'Search quests',
    state: 'State',
    everyState: 'Every state',
    whose: 'Whose',
    owners: { '': "Everyone's", published: 'Mine: published', seated: 'Mine: with a seat' },
    dropTag: (tag: string) => `Stop filtering by the tag ${tag}`,
  },
  zh: {
    publish: '发布委托',
    search: '搜索委托',
    state: '状态',
    everyState: '全部状态',
    whose: '归属',
    owners: { '': '所有人的', published: '我发布的', seated: '我接取的' },
    dropTag: (tag) => `取消按标签 ${tag} 筛选`,
  },
})

const QUEST_CODE = /^QUEST-\d{4}-\d+$/i

export function BoardPage(): ReactNode {
  const viewer = useViewer()
  const [search] = useParameter('q')
  const [tag, setTag] = useParameter('tag')
  const [status] = useChoice('status', valuesOf(QUEST_STATUS))
  const [mine] = useChoice('mine', ['published', 'seated'])
  const filter = {
    search: search || undefined,
    tag: tag || undefined,
    publisherId: mine === 'published' ? viewer?.id : undefined,
    holderId: mine === 'seated' ? viewer?.id : undefined,
  }

  function results(): ReactNode {
    // A quest's code is looked up directly, because the search index holds only words.
    if (QUEST_CODE.test(narrowed(search))) return <QuestWithCode code={narrowed(search)} />
    if (status) return <QuestList key={status} status={status} filter={filter} />
    return <Board filter={filter} />
  }

  const publish = viewer && (
    <Link href="/quests/new" className={buttonClass('primary')}>
      <Plus />
      {words.publish}
    </Link>
  )
  return (
    <Page title={PLACES.quests.title} layout="wide" actions={publish}>
      <div className="inline">
        <SearchBox label={words.search} />
        <Filter
          name="status"
          label={words.state}
          options={{ '': words.everyState, ...QUEST_STATUS }}
        />
        {viewer && <Filter name="mine" label={words.whose} options={words.owners} />}
        {tag && (
          <Button aria-label={words.dropTag(tag)} onClick={() => setTag('')}>
            {tag}
            <X />
          </Button>
        )}
      </div>
      {results()}
    </Page>
  )
}
