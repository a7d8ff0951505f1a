class Solution {
    unordered_map<string, vector<string>> parents;
    vector<vector<string>> found;

    void search(const string& begin, const string& end, const vector<string>& wordList) {
        unordered_set<string> unseen(wordList.begin(), wordList.end()), level{begin};
        unseen.erase(begin);
        while (!level.empty() && !level.contains(end)) {
            unordered_set<string> following;
            for (const string& word : level) {
                for (int i = 0; i < word.size(); i++) {
                    string other = word;
                    for (other[i] = 'a'; other[i] <= 'z'; other[i]++) {
                        if (!unseen.count(other)) continue;
                        following.insert(other);
                        parents[other].push_back(word);
                    }
                }
            }
            for (const string& word : following) unseen.erase(word);
            level = following;
        }
    }

    void back(deque<string>& ladder, const string& begin) {
        if (ladder.front() == begin) found.emplace_back(ladder.begin(), ladder.end());
        for (const string& parent : parents[ladder.front()]) {
            ladder.push_front(parent);
            back(ladder, begin);
            ladder.pop_front();
        }
    }

public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        search(beginWord, endWord, wordList);
        int length = 1;
        for (string word = endWord; parents.count(word); length++) word = parents[word][0];
        return length > 1 ? length : 0;
    }

    vector<vector<string>> findLadders(string beginWord, string endWord, vector<string>& wordList) {
        search(beginWord, endWord, wordList);
        deque<string> ladder{endWord};
        back(ladder, beginWord);
        return found;
    }
};
