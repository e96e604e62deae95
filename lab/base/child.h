#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// Bytes to and from another process.
struct Channel {
    // A failure shows later, as an end of file or in the other side's status.
    void send(std::string_view bytes) const;
    size_t receiveSome(char *bytes, size_t most) const; // waits for them; 0 at the end of the file

    intptr_t incoming = -1, outgoing = -1; // the system's handles
};

// Another program, whose standard input comes from this one. It is killed if it is still running at
// the end of this object's scope.
class Child {
  public:
    // The program is looked for on the PATH. Throws if it cannot be started.
    Child(const std::string &program, std::vector<std::string> words);
    Child(const Child &) = delete;
    Child &operator=(const Child &) = delete;
    ~Child();

    const Channel &channel() const { return channel_; }
    bool finish(); // ends its input, waits for it, and says whether it succeeded
    void kill() const;

  private:
    intptr_t process_ = 0;
    Channel channel_;
};

// The rest is for a child that is this same program.

Channel channelToParent();
void crashQuietly();           // with no core file and no dialog
[[noreturn]] void endAtOnce(); // whatever its other threads and the driver are doing
