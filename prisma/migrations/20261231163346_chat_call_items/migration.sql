-- A mention whose item has been cleaned up would never be sent.
DELETE FROM chat_calls WHERE item_id NOT IN (SELECT id FROM inbox_items);

-- AddForeignKey
ALTER TABLE "chat_calls" ADD CONSTRAINT "chat_calls_item_id_fkey" FOREIGN KEY ("item_id") REFERENCES "inbox_items"("id") ON DELETE CASCADE ON UPDATE CASCADE;
