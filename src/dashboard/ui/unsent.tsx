import { type ReactNode, useEffect, useLayoutEffect, useRef } from 'react'
import { discardDraft, readDraft, useDraft } from '../data/drafts.js'
import { Store, useStore } from '../data/store.js'
import { translated } from '../language/language.js'
import { Button } from './button.js'
import styles from './controls.module.css'
import { CopyBlock } from './copy.js'

const words = translated({
  en: {
    title: 'Not sent',
    why: 'The place where you were writing this has gone from the page.',
    text: 'Your text',
    dismiss: 'Dismiss',
  },
  zh: {
    title: '未发送',
    why: '你刚才输入这段文字的位置已不在页面上。',
    text: '你的文字',
    dismiss: '关闭',
  },
})

/** The names of the drafts whose fields have gone. */
const stranded = new Store<string[]>([])

function strandedBut(name: string): string[] {
  return stranded.get().filter((each) => each !== name)
}

/** The draft of a field on a page. If an event takes the field away, the shell shows the text. */
export function useTextDraft(name: string): [string | undefined, (text?: string) => void] {
  useLayoutEffect(() => {
    const path = location.pathname
    stranded.set(strandedBut(name))
    return () => {
      const isStranded = location.pathname === path && readDraft<string>(name)?.trim()
      if (isStranded) stranded.set([...strandedBut(name), name])
    }
  }, [name])
  return useDraft<string>(name)
}

function UnsentText({ name }: { name: string }): ReactNode {
  // The draft is empty if the field went because its text had been sent.
  const [text] = useDraft<string>(name)
  const section = useRef<HTMLElement>(null)
  useEffect(() => {
    if (document.activeElement === document.body) section.current?.focus()
  }, [])

  if (!text?.trim()) return null
  return (
    <section ref={section} tabIndex={-1} aria-label={words.title} className={styles.unsent}>
      <div className="inline">
        <p role="alert" className="grow">
          <strong>{words.title}</strong> · {words.why}
        </p>
        <Button onClick={() => discardDraft(name)}>{words.dismiss}</Button>
      </div>
      <CopyBlock label={words.text} text={text} />
    </section>
  )
}

export function UnsentTexts(): ReactNode {
  return useStore(stranded).map((name) => <UnsentText key={name} name={name} />)
}
