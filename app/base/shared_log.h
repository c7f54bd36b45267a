#pragma once

#include <deque>
#include <memory>

namespace tacit {

/// An append-only list that behaves like a value but is as cheap to copy as a pointer, so that a state can be
/// kept for every event of a long game. Copies share storage, so they must all stay on one thread.
template <class Item>
class SharedLog {
public:
    void append(Item item)
    {
        if (m_end != m_items->size()) {
            // Another copy has already appended to the shared storage, so this copy needs storage of its own.
            m_items = std::make_shared<std::deque<Item>>(begin(), end());
            m_end -= m_begin;
            m_begin = 0;
        }
        m_items->push_back(std::move(item));
        ++m_end;
    }

    /// The items from `index` on.
    SharedLog from(std::size_t index) const
    {
        SharedLog tail = *this;
        tail.m_begin += index;
        return tail;
    }

    auto begin() const { return m_items->cbegin() + m_begin; }
    auto end() const { return m_items->cbegin() + m_end; }
    std::size_t size() const { return m_end - m_begin; }
    bool empty() const { return m_begin == m_end; }
    const Item& operator[](std::size_t index) const { return (*m_items)[m_begin + index]; }
    const Item& back() const { return (*m_items)[m_end - 1]; }
    bool operator==(const SharedLog& other) const
    {
        return std::equal(begin(), end(), other.begin(), other.end());
    }

private:
    std::shared_ptr<std::deque<Item>> m_items = std::make_shared<std::deque<Item>>();
    std::size_t m_begin = 0;
    std::size_t m_end = 0;
};

} // namespace tacit
