import { Copy } from 'lucide-react'
import { type ReactNode, useRef } from 'react'
import { translated } from '../language/language.js'
import { Button } from './button.js'
import styles from './controls.module.css'
import { toast } from './toasts.js'

const words = translated({
  en: {
    copy: 'Copy',
    copied: 'Copied.',
    selected: 'Selected. Copy it with your keyboard or menu.',
  },
  zh: { copy: '复制', copied: '已复制。', selected: '已选中，请用键盘或菜单复制。' },
})

/** Shows text to paste somewhere else, with a button that copies it. */
export function CopyBlock({ label, text }: { label: string; text: string }): ReactNode {
  const block = useRef<HTMLPreElement>(null)

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text)
      toast(words.copied)
    } catch {
      // A page that came over plain HTTP has no clipboard, so the text is selected for copying by hand.
      if (block.current) getSelection()?.selectAllChildren(block.current)
      toast(words.selected)
    }
  }
  return (
    <figure aria-label={label} className={styles.copy}>
      <pre ref={block}>{text}</pre>
      <Button variant="quiet" aria-label={`${words.copy}: ${label}`} onClick={() => void copy()}>
        <Copy />
      </Button>
    </figure>
  )
}
